<script setup lang="ts">
import { PanelRight } from '@lucide/vue'
import IconButton from '../layout/IconButton.vue'
import { inspectorOpen } from './layout'
</script>

<template>
  <IconButton
    :icon="PanelRight"
    label="Inspector"
    :pressed="inspectorOpen"
    @click="inspectorOpen = !inspectorOpen"
  />
</template>
