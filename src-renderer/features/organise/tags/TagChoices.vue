<script setup lang="ts">
import { NInput } from 'naive-ui'
import { computed, shallowRef, useId, watch } from 'vue'

/** A field over a list of tags. The arrows move through the list while the focus stays in the field. */
const { choices } = defineProps<{ choices: string[]; placeholder: string; empty: string }>()
const typed = defineModel<string>({ required: true })
const emit = defineEmits<{ choose: [tag: string, last: boolean] }>()
defineSlots<{ default: (props: { tag: string }) => unknown }>()

const id = useId()
const shown = computed(() => choices.slice(0, 200))
/** Nothing until the user types or moves, so that a stray Enter changes nothing. */
const active = shallowRef(-1)
watch(typed, (text) => (active.value = text.trim() ? 0 : -1), { flush: 'sync' })

function press(event: KeyboardEvent): void {
  if (event.isComposing) return
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key]
  const tag = shown.value[active.value]
  if (by) {
    active.value = Math.max(0, Math.min(shown.value.length - 1, active.value + by))
    document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' })
  } else if (event.key === 'Enter' && tag !== undefined) emit('choose', tag, !event.shiftKey)
  else return
  event.preventDefault()
}

/** A one-line field would join the lines of a pasted list into one tag. */
function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text').trim() ?? ''
  if (!/[\n\t]/.test(text)) return
  event.preventDefault()
  typed.value += text.replace(/\s*[\n\t]\s*/g, ', ')
}
</script>

<template>
  <NInput
    v-model:value="typed"
    :placeholder
    :maxlength="1000"
    :input-props="{
      role: 'combobox',
      'aria-label': 'Tag',
      'aria-expanded': shown.length > 0,
      'aria-controls': id,
      'aria-activedescendant': shown[active] === undefined ? undefined : `${id}-${active}`,
      onPaste: paste,
    }"
    @keydown="press"
  />
  <ul v-if="shown.length > 0" :id class="choices" role="listbox" aria-label="Tags">
    <li
      v-for="(tag, index) in shown"
      :id="`${id}-${index}`"
      :key="tag"
      class="row"
      role="option"
      :aria-selected="index === active"
      @mousedown.prevent
      @click="emit('choose', tag, false)"
    >
      <slot :tag />
    </li>
  </ul>
  <p v-else class="choices soft none">{{ empty }}</p>
</template>

<style scoped>
.choices {
  height: 240px;
  margin: 0 -8px;
  padding: 0;
  overflow: auto;
}

.none {
  display: grid;
  place-content: center;
}

li {
  height: 30px;
  padding: 0 8px;
  border-radius: 6px;
  cursor: pointer;
}

li:hover {
  background: var(--hover);
}

li[aria-selected='true'] {
  background: var(--accent-wash);
}
</style>
