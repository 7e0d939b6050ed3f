<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { isSet, without, type Filter, type FilterState } from './filter'
import FilterChip from './FilterChip.vue'
import FilterMenu from './FilterMenu.vue'

/** The chips of a list of filters, for a row that wraps, such as the `below` slot of `ViewHeader`. */
const { filters } = defineProps<{ filters: Filter[] }>()
const state = defineModel<FilterState>({ required: true })

/** The label of the filter whose picker is open. */
const picking = shallowRef<string>()
const chips = computed(() => [
  ...filters.filter((filter) => filter.common),
  ...filters.filter(
    (filter) => !filter.common && (isSet(filter, state.value) || filter.label === picking.value),
  ),
])

function toggle({ label }: Filter, open: boolean): void {
  if (open) picking.value = label
  else if (picking.value === label) picking.value = undefined
}
</script>

<template>
  <FilterChip
    v-for="filter in chips"
    :key="filter.label"
    v-model="state"
    :filter
    :open="picking === filter.label"
    @update:open="toggle(filter, $event)"
  />
  <FilterMenu v-if="filters.some((filter) => !filter.common)" :filters @pick="toggle($event, true)" />
  <button
    v-if="filters.some((filter) => isSet(filter, state))"
    type="button"
    class="faint clear"
    @click="state = without(state, filters)"
  >
    Clear filters
  </button>
</template>

<style scoped>
.clear {
  padding: 4px 6px;
  border-radius: 6px;
}

.clear:hover {
  color: var(--text);
}
</style>
