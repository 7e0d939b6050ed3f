<script setup lang="ts">
import { contributions } from '../feature'

defineOptions({ inheritAttrs: false })
const { region } = defineProps<{
  region: 'places' | 'sidebar' | 'statusBar' | 'inspector' | 'settings' | 'overlays'
}>()

const parts = contributions(region)
</script>

<template>
  <component :is="part.component" v-for="(part, index) in parts" :key="index" v-bind="$attrs" />
</template>
