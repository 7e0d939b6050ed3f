<script setup lang="ts">
import { NButton } from 'naive-ui'
import { contributions } from '@renderer/app/feature'
import { attempt } from '@renderer/components/feedback/toasts'

defineProps<{ brandIds: string[]; name?: string }>()
</script>

<template>
  <NButton
    v-for="action in contributions('brandActions')"
    :key="action.label"
    size="small"
    @click="attempt(() => action.run([...brandIds], name))"
  >
    <template #icon><component :is="action.icon" /></template>
    {{ action.label }}
  </NButton>
</template>
