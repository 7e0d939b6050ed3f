<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import ChoicePicker from './ChoicePicker.vue'
import DatePicker from './DatePicker.vue'
import { useOptions } from './facets'
import { isSet, without, type Filter, type FilterState } from './filter'
import ListPicker from './ListPicker.vue'
import PickerChip from './PickerChip.vue'
import RangePicker from './RangePicker.vue'
import { readFilter } from './state'
import { summarise } from './summary'

/** One filter's chip and picker. The state changes once, when the picker closes. */
const { filter } = defineProps<{ filter: Filter }>()
const state = defineModel<FilterState>({ required: true })
const open = defineModel<boolean>('open', { default: false })

const own = computed(() => readFilter(filter, state.value))
const draft = shallowRef(own.value)
const source = useOptions(() =>
  filter.kind === 'list' && (open.value || isSet(filter, draft.value)) ? filter : undefined,
)

function apply(values: FilterState): void {
  const changed = readFilter(filter, values)
  if (JSON.stringify(changed) !== JSON.stringify(own.value))
    state.value = { ...without(state.value, [filter]), ...changed }
}

function toggle(show: boolean): void {
  if (show) draft.value = own.value
  else apply(draft.value)
  open.value = show
}

function clear(): void {
  draft.value = {}
  toggle(false)
}

watch(
  () => JSON.stringify(own.value),
  () => (draft.value = own.value),
)
</script>

<template>
  <PickerChip
    :label="filter.label"
    :value="summarise(filter, own, source.options.value)"
    :open
    @update:open="toggle"
    @clear="clear"
  >
    <ChoicePicker v-if="filter.kind === 'choice'" v-model="draft" :filter @done="toggle(false)" />
    <ListPicker v-else-if="filter.kind === 'list'" v-model="draft" :filter :source @done="toggle(false)" />
    <RangePicker v-else-if="filter.kind === 'range'" v-model="draft" :filter @done="toggle(false)" />
    <DatePicker v-else v-model="draft" :filter @done="toggle(false)" />
    <p v-if="filter.hint" class="faint hint">{{ filter.hint }}</p>
  </PickerChip>
</template>

<style scoped>
.hint {
  padding: 4px 8px;
}
</style>
