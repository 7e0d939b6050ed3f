<script setup lang="ts">
import { Radar } from '@lucide/vue'
import { useLive } from '@renderer/app/links/live'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { countChanges } from '@renderer/engine/watch/digest'
import { readUnread } from './overview'

const count = useLive(async () => countChanges((await readUnread()).map(({ digest }) => digest)).ads)
</script>

<template>
  <SidebarLink to="/watch" :icon="Radar" label="Watch" :count badge />
</template>
