<script setup lang="ts">
import { defineAsyncComponent, toValue } from 'vue'
import { dialogs } from './dialogs'
import { menu } from './menu'

const PopupMenu = defineAsyncComponent(() => import('./PopupMenu.vue'))
</script>

<template>
  <component
    :is="dialog.component"
    v-for="dialog in dialogs"
    :key="dialog.id"
    v-bind="dialog.props"
    @close="dialog.close"
  />
  <PopupMenu v-if="menu" :x="menu.x" :y="menu.y" :items="toValue(menu.items)" />
</template>
