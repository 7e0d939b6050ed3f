<script setup lang="ts">
import { NButton, NInput } from 'naive-ui'
import { computed, reactive } from 'vue'
import { wholeNumber } from '../format'
import { readAmount } from './amounts'
import { parametersOf, type FilterState, type RangeFilter } from './filter'

const { filter } = defineProps<{ filter: RangeFilter }>()
const draft = defineModel<FilterState>({ required: true })
const emit = defineEmits<{ done: [] }>()

const before = draft.value
const typed = reactive(
  Object.fromEntries(parametersOf(filter).map((name) => [name, String(before[name] ?? '')])),
)

function problemWith(text: string): string | undefined {
  const { least = 0, most = Infinity, fractions } = filter
  const amount = readAmount(text)
  if (amount === undefined) return text.trim() ? 'Type a number such as 2500 or 2.5k.' : undefined
  if (amount < least || amount > most) return `Type a number from ${least} to ${wholeNumber(most)}.`
  return fractions || Number.isInteger(amount) ? undefined : 'Type a whole number.'
}

const problem = computed(() => Object.values(typed).map(problemWith).find(Boolean))

function type(name: string, text: string): void {
  typed[name] = text
  // A bound that cannot be read stays as it was.
  draft.value = { ...draft.value, [name]: problemWith(text) ? before[name] : readAmount(text) }
}
</script>

<template>
  <form class="stack range" @submit.prevent="problem || emit('done')">
    <div class="row">
      <label v-for="(text, name) in typed" :key="name" class="grow">
        <span class="faint">{{ name === filter.min ? 'At least' : 'At most' }}</span>
        <NInput
          :value="text"
          size="small"
          placeholder="Any"
          :status="problemWith(text) ? 'error' : undefined"
          :input-props="{ 'aria-label': name === filter.min ? 'At least' : 'At most' }"
          @update:value="type(String(name), $event)"
        >
          <template v-if="filter.prefix" #prefix>{{ filter.prefix }}</template>
          <template v-if="filter.suffix" #suffix>{{ filter.suffix }}</template>
        </NInput>
      </label>
      <NButton size="small" type="primary" attr-type="submit" :disabled="!!problem">Apply</NButton>
    </div>
    <p v-if="problem" role="alert">{{ problem }}</p>
  </form>
</template>

<style scoped>
.range {
  padding: 4px 8px 8px;
}

.row {
  align-items: end;
}

p {
  color: var(--bad);
  font-size: 12px;
}
</style>
