<script setup lang="ts">
import { computed } from 'vue'
import { dayOf } from './days'
import type { DateFilter, FilterState } from './filter'
import PickerRow from './PickerRow.vue'

const { filter } = defineProps<{ filter: DateFilter }>()
const draft = defineModel<FilterState>({ required: true })
const emit = defineEmits<{ done: [] }>()

const spans = computed(() => [
  ...[7, 30, 90].map((days) => ({ label: `In the last ${days} days`, sets: { [filter.from]: `${days}d` } })),
  ...[30, 90, 180].map((days) => ({ label: `${days} or more days ago`, sets: { [filter.to]: `${days}d` } })),
])

function choose(sets: FilterState): void {
  draft.value = sets
  emit('done')
}

function shownDay(name: string): string {
  const bound = draft.value[name]
  return typeof bound === 'string' ? dayOf(bound, Date.now()) : ''
}

function setDay(name: string, { target }: Event): void {
  if (target instanceof HTMLInputElement) draft.value = { ...draft.value, [name]: target.value }
}
</script>

<template>
  <PickerRow
    v-for="{ label, sets } in spans"
    :key="label"
    :label
    :checked="draft[filter.from] === sets[filter.from] && draft[filter.to] === sets[filter.to]"
    @click="choose(sets)"
  />
  <div class="row days">
    <label v-for="(name, label) in { From: filter.from, To: filter.to }" :key="name" class="grow">
      <span class="faint">{{ label }}</span>
      <input
        type="date"
        min="1970-01-01"
        max="2999-12-31"
        :value="shownDay(name)"
        @input="setDay(name, $event)"
        @keydown.enter.prevent="emit('done')"
        @keydown.tab.stop
      />
    </label>
  </div>
  <PickerRow label="Apply these dates" class="link" @click="emit('done')" />
</template>

<style scoped>
.days {
  margin-top: 6px;
  padding: 6px 8px;
  border-top: 1px solid var(--line);
}

input {
  width: 100%;
  height: 28px;
  padding: 0 6px;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  font-size: 12px;
}
</style>
