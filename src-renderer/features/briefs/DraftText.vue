<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { onBeforeUnmount, shallowRef, useTemplateRef, watch } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { showFailure } from '@renderer/components/feedback/toasts'

/** A field that saves itself at a pause in typing. What is being typed is never replaced by what was stored. */
const { stored, save } = defineProps<{ stored: string; save: (text: string) => Promise<void> }>()

const field = useTemplateRef('field')
const text = shallowRef(stored)
let focused = false
let unsaved = false

function flush(): void {
  if (!unsaved) return
  unsaved = false
  save(text.value).catch((error: unknown) => {
    unsaved = true
    showFailure(error)
  })
}
const pause = useTimeoutFn(flush, 700, { immediate: false })

function typed(): void {
  unsaved = true
  pause.start()
  // Longer than the pause, since a window that Quit has hidden runs its timers late.
  void engine('edits.expect', 2500)
}

function focus(now: boolean): void {
  focused = now
  flush()
}

watch(
  () => stored,
  () => {
    if (!focused && !unsaved) text.value = stored
  },
)
onBeforeUnmount(flush)
useEventListener('beforeunload', flush)
</script>

<template>
  <textarea
    ref="field"
    v-model="text"
    rows="1"
    dir="auto"
    @input="typed"
    @focus="focus(true)"
    @blur="focus(false)"
    @keydown.esc="field?.blur()"
  />
</template>

<style scoped>
textarea {
  display: block;
  width: 100%;
  padding: 5px 8px;
  border: 0;
  border-radius: 7px;
  background: none;
  color: inherit;
  font: inherit;
  outline-offset: -2px;
  resize: none;
  field-sizing: content;
}

textarea:hover {
  background: var(--well);
}

textarea::placeholder {
  color: var(--text-faint);
}
</style>
