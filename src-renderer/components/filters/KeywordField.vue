<script setup lang="ts">
import { ChevronDown, Search } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { NInput } from 'naive-ui'
import { computed, shallowRef, useTemplateRef, watch } from 'vue'
import { isCovered, isTyping, pressed } from '@renderer/app/shortcuts'
import { openMenu } from '../feedback/menu'
import type { FilterSet, FilterState } from './filter'
import { keywordProblem, tidy } from './keywords'

/** Sets `q` and `match` on Enter, never while typing. */
const { keywords } = defineProps<{ keywords: FilterSet['keywords']; placeholder: string }>()
const state = defineModel<FilterState>({ required: true })

const modes = [
  { label: 'All words', match: undefined },
  { label: 'Exact phrase', match: 'phrase' },
]

const input = useTemplateRef('input')
const typed = shallowRef('')
const refusal = shallowRef<string>()
const mode = computed(() => modes.find(({ match }) => match === state.value.match))

watch(
  () => state.value.q,
  (q) => (typed.value = String(q ?? '')),
  { immediate: true },
)
watch(typed, () => (refusal.value = undefined))

/** Text that another platform took whole is cut to fit this one, which has to be said. */
const problem = computed(() => {
  const { q, match } = state.value
  return refusal.value ?? (typed.value === q ? keywordProblem(q, keywords === 'words' && !match) : undefined)
})

function search(match: string | undefined): void {
  refusal.value = keywordProblem(typed.value, keywords === 'words' && !match)
  if (!refusal.value) state.value = { ...state.value, q: tidy(typed.value) || undefined, match }
}

/** Hands the keyboard to the results. */
function leave(): void {
  if (!problem.value) input.value?.blur()
}

function submit(): void {
  search(mode.value?.match)
  leave()
}

useEventListener('keydown', (event) => {
  if (!pressed(event, '/') || isTyping(event) || isCovered()) return
  event.preventDefault()
  input.value?.focus()
  input.value?.select()
})

function clear(): void {
  typed.value = ''
  search(mode.value?.match)
}

function chooseMode(event: MouseEvent): void {
  openMenu(
    event,
    modes.map(({ label, match }) => ({ label, run: () => search(match) })),
  )
}
</script>

<template>
  <form class="keywords" role="search" @submit.prevent="submit">
    <NInput
      ref="input"
      v-model:value="typed"
      size="small"
      clearable
      :placeholder
      :status="problem ? 'error' : undefined"
      :input-props="{ 'aria-label': placeholder, spellcheck: false }"
      @clear="clear"
      @keydown.esc.down="$event.isComposing || leave()"
    >
      <template #prefix><Search class="faint" /></template>
      <template v-if="keywords === 'words'" #suffix>
        <button type="button" class="row faint mode" aria-haspopup="menu" @click="chooseMode">
          {{ mode?.label }} <ChevronDown />
        </button>
      </template>
    </NInput>
    <p v-if="problem" role="alert">{{ problem }}</p>
  </form>
</template>

<style scoped>
.keywords {
  position: relative;
  flex: 1;
  min-width: 180px;
}

.mode {
  flex: none;
  gap: 2px;
  margin-left: 6px;
  white-space: nowrap;
}

.lucide {
  width: 14px;
  height: 14px;
}

p {
  position: absolute;
  top: calc(100% + 4px);
  z-index: 5;
  padding: 6px 10px;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--raised);
  box-shadow: var(--shadow);
  color: var(--bad);
  font-size: 12px;
}
</style>
