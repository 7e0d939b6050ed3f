<script setup lang="ts" generic="Value extends string">
defineProps<{ label: string; choices: Record<Value, string> }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="[value, name] in Object.entries(choices) as [Value, string][]"
      :key="value"
      type="button"
      :aria-pressed="value === chosen"
      @click="chosen = value"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
.segments {
  display: flex;
  flex: none;
  padding: 2px;
  border-radius: 8px;
  background: light-dark(var(--well), var(--hover));
}

button {
  height: 24px;
  padding: 0 9px;
  border-radius: 6px;
  color: var(--text-soft);
  font-size: 12px;
  font-weight: 500;
}

button:hover {
  color: var(--text);
}

button[aria-pressed='true'] {
  background: light-dark(var(--raised), var(--line-strong));
  box-shadow: 0 1px 2px rgb(0 0 0 / 14%);
  color: var(--text);
}
</style>
