<script setup lang="ts">
import { router } from '@renderer/app/router'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { wall } from './wall/tiles'

defineProps<{ showing: 'table' | 'wall'; detail?: string }>()

const show = (view: string): unknown => router.push(view === 'wall' ? '/hooks/wall' : '/hooks')
</script>

<template>
  <ViewHeader title="Hooks" :detail>
    <SegmentedChoice
      label="View"
      :choices="{ table: 'Table', wall: wall.length > 0 ? `Wall · ${wall.length}` : 'Wall' }"
      :model-value="showing"
      @update:model-value="show"
    />
    <span class="grow" />
    <slot />
    <template v-if="$slots.below" #below><slot name="below" /></template>
  </ViewHeader>
</template>
