<script setup lang="ts">
import { ArrowDownWideNarrow, ArrowUpDown, ArrowUpNarrowWide } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import type { FilterState, Sort } from './filter'
import PickerChip from './PickerChip.vue'
import PickerRow from './PickerRow.vue'
import { sortOf } from './state'

/** Sets `sort_by` and `sort_order`. `sortOf` reads them. */
const { sorts } = defineProps<{ sorts: Sort[] }>()
const state = defineModel<FilterState>({ required: true })

const open = shallowRef(false)
const current = computed(() => sortOf(sorts, state.value))
const icons = { asc: ArrowUpNarrowWide, desc: ArrowDownWideNarrow, none: ArrowUpDown }

function choose(change: FilterState): void {
  open.value = false
  state.value = { ...state.value, ...change }
}
</script>

<template>
  <PickerChip
    v-model:open="open"
    :label="`Sort: ${current.sort?.label}`"
    :icon="icons[current.order ?? 'none']"
    placement="bottom-end"
  >
    <div class="sorts">
      <PickerRow
        v-for="sort in sorts"
        :key="sort.key"
        :label="sort.label"
        :checked="sort.key === current.sort?.key"
        @click="choose({ sort_by: sort.key, sort_order: undefined })"
      />
    </div>
    <div v-if="current.order" class="orders">
      <PickerRow
        v-for="(label, order) in { desc: 'Descending', asc: 'Ascending' }"
        :key="order"
        :label
        :checked="order === current.order"
        @click="choose({ sort_order: order })"
      />
    </div>
  </PickerChip>
</template>

<style scoped>
.sorts {
  overflow: hidden auto;
}

.orders {
  margin-top: 6px;
  padding-top: 6px;
  border-top: 1px solid var(--line);
}
</style>
