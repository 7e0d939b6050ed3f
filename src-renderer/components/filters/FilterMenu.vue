<script setup lang="ts">
import { ListFilter } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import type { Filter } from './filter'
import PickerChip from './PickerChip.vue'
import PickerRow from './PickerRow.vue'
import PickerSearch from './PickerSearch.vue'

const { filters } = defineProps<{ filters: Filter[] }>()
const emit = defineEmits<{ pick: [filter: Filter] }>()

const open = shallowRef(false)
const text = shallowRef('')
const matching = computed(() => {
  const wanted = text.value.trim().toLowerCase()
  const named = filters.filter(({ label }) => label.toLowerCase().includes(wanted))
  return named.length > 0 ? named : filters.filter(({ group }) => group.toLowerCase().includes(wanted))
})
watch(open, () => (text.value = ''))

function pick(filter: Filter | undefined): void {
  if (!filter) return
  open.value = false
  emit('pick', filter)
}
</script>

<template>
  <PickerChip v-model:open="open" label="More filters" :icon="ListFilter">
    <PickerSearch v-model="text" placeholder="Find a filter" @keydown.enter.prevent="pick(matching[0])" />
    <div class="groups">
      <template v-for="[group, members] in Map.groupBy(matching, (filter) => filter.group)" :key="group">
        <p class="faint">{{ group }}</p>
        <PickerRow
          v-for="filter in members"
          :key="filter.label"
          :label="filter.label"
          @click="pick(filter)"
        />
      </template>
      <p v-if="matching.length === 0" class="faint">No filter has that name.</p>
    </div>
  </PickerChip>
</template>

<style scoped>
.groups {
  overflow: hidden auto;
}

p {
  padding: 6px 8px 2px;
}
</style>
