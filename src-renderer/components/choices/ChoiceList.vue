<script setup lang="ts" generic="Choice">
/** The list under a field that has a `useCursor`. */
defineProps<{ id: string; label: string; choices: Choice[] }>()
const active = defineModel<number>({ required: true })
const emit = defineEmits<{ choose: [choice: Choice] }>()
defineSlots<{ default: (props: { choice: Choice }) => unknown }>()
</script>

<template>
  <ul v-show="choices.length > 0" :id role="listbox" :aria-label="label">
    <li
      v-for="(choice, index) in choices"
      :id="`${id}-${index}`"
      :key="index"
      class="row"
      role="option"
      :aria-selected="index === active"
      @pointermove="active = index"
      @mousedown.prevent
      @click="emit('choose', choice)"
    >
      <slot :choice />
    </li>
  </ul>
</template>

<style scoped>
ul {
  max-height: var(--list-height, 288px);
  padding: var(--list-padding, 0);
  overflow: auto;
}

li {
  height: 32px;
  padding: 0 10px;
  border-radius: 7px;
  cursor: pointer;
}

li[aria-selected='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}
</style>
