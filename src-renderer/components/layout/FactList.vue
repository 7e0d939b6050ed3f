<script setup lang="ts">
/** Facts with no value are left out. */
defineProps<{ facts: Record<string, string | undefined> }>()
</script>

<template>
  <dl class="facts">
    <template v-for="(value, label) in facts" :key="label">
      <template v-if="value">
        <dt>{{ label }}</dt>
        <dd class="selectable">{{ value }}</dd>
      </template>
    </template>
  </dl>
</template>

<style scoped>
.facts {
  display: grid;
  grid-template-columns: minmax(96px, 36%) minmax(0, 1fr);
  gap: 6px 12px;
}

dt {
  color: var(--text-faint);
}
</style>
