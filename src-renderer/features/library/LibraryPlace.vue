<script setup lang="ts">
import { LibraryBig } from '@lucide/vue'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'

const count = useLive(async () => (await db.kept.count()) - (await db.kept.orderBy('trashedAt').count()))
</script>

<template>
  <SidebarLink to="/library" :icon="LibraryBig" label="Library" :count />
</template>
