<script setup lang="ts">
import { SearchX } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { isSet, without } from '@renderer/components/filters/filter'
import type { FilterSet, FilterState } from '@renderer/components/filters/filter'

const { set } = defineProps<{ set: FilterSet; noun: string }>()
const state = defineModel<FilterState>({ required: true })

const filtered = computed(() => set.filters.some((filter) => isSet(filter, state.value)))
const asPhrase = computed(() => state.value.match === 'phrase' && String(state.value.q).includes(' '))
</script>

<template>
  <EmptyState
    :icon="SearchX"
    :title="`No ${noun}s match`"
    :text="asPhrase ? 'None has these words in just this order.' : 'Try fewer words or fewer filters.'"
  >
    <NButton v-if="asPhrase" @click="state = { ...state, match: undefined }">Search for all words</NButton>
    <NButton v-if="filtered" @click="state = without(state, set.filters)">Remove the filters</NButton>
    <NButton v-if="state.q" @click="state = { ...state, q: undefined }">Remove the keywords</NButton>
  </EmptyState>
</template>
