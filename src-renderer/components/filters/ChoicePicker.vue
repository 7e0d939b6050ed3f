<script setup lang="ts">
import type { ChoiceFilter, FilterState } from './filter'
import PickerRow from './PickerRow.vue'
import { chosen } from './state'

defineProps<{ filter: ChoiceFilter }>()
const draft = defineModel<FilterState>({ required: true })
const emit = defineEmits<{ done: [] }>()

function choose(sets: FilterState): void {
  draft.value = sets
  emit('done')
}
</script>

<template>
  <PickerRow label="Any" :checked="!chosen(filter, draft)" @click="choose({})" />
  <PickerRow
    v-for="choice in filter.choices"
    :key="choice.label"
    :label="choice.label"
    :count="choice.count"
    :checked="chosen(filter, draft) === choice"
    @click="choose(choice.sets)"
  />
</template>
