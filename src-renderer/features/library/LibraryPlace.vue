<script setup lang="ts">
import { LibraryBig } from '@lucide/vue'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { useCounts } from './counts'

const counts = useCounts()
</script>

<template>
  <SidebarLink to="/library" :icon="LibraryBig" label="Library" :count="counts?.library" />
</template>
