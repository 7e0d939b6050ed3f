<script setup lang="ts">
import { Search, X } from '@lucide/vue'
import { onMounted, useTemplateRef } from 'vue'
import { maxSearchLength } from '@contract/search/text'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { searchField } from './search-focus'

defineProps<{ label: string }>()
const typed = defineModel<string>({ required: true })
/** The user is done typing and wants the results. */
const emit = defineEmits<{ leave: [] }>()

const input = useTemplateRef('input')
onMounted(() => (searchField.value = input.value ?? undefined))

function press(event: KeyboardEvent): void {
  if (event.isComposing || !['Escape', 'Enter', 'ArrowDown'].includes(event.key)) return
  event.preventDefault()
  if (event.key === 'Escape' && typed.value) typed.value = ''
  else input.value?.blur()
  if (event.key !== 'Escape') emit('leave')
}
</script>

<template>
  <div class="row field" role="search" @click="input?.focus()">
    <Search class="faint" />
    <input
      ref="input"
      v-model="typed"
      role="searchbox"
      class="grow"
      :maxlength="maxSearchLength"
      :placeholder="label"
      :aria-label="label"
      title='Words, "a phrase" or -without'
      @keydown="press"
    />
    <button v-if="typed" class="row faint" aria-label="Clear the search" @click="typed = ''"><X /></button>
    <kbd v-else>{{ shortcutLabel('Mod+F') }}</kbd>
  </div>
</template>

<style scoped>
.field {
  flex: 0 1 320px;
  gap: 6px;
  min-width: 120px;
  height: 28px;
  padding: 0 6px 0 9px;
  border: 1px solid var(--line-strong);
  border-radius: 7px;
  cursor: text;
}

.field:has(input:focus) {
  border-color: var(--accent-text);
  outline: 1px solid var(--accent-text);
}

input {
  width: 0;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: inherit;
  font: inherit;
  text-overflow: ellipsis;
}

input::placeholder {
  color: var(--text-faint);
}

.lucide {
  width: 14px;
  height: 14px;
}
</style>
