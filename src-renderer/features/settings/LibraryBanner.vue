<script setup lang="ts">
import { Lock, TriangleAlert } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { main } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import { confirm } from '@renderer/components/feedback/dialogs'
import { plural } from '@renderer/components/format'

const session = useSession()
const library = computed(() => session.current.library)
const damaged = computed(() => ('damagedEntries' in library.value ? (library.value.damagedEntries ?? 0) : 0))
const acknowledged = shallowRef(0)

async function takeOver(heldBy: string): Promise<void> {
  const text = `${heldBy} will only be able to read it. If a cloud service syncs the library’s folder, first close Swipekeep there and let the sync finish.`
  if (await confirm({ title: 'Take the library over?', text, action: 'Take over' }))
    await main('library.takeOver')
}

async function explain(): Promise<void> {
  acknowledged.value = damaged.value
  await router.push('/settings')
}
</script>

<template>
  <div v-if="library.status === 'read-only'" class="row banner" role="alert">
    <Lock />
    <p class="grow">
      <strong>Read-only.</strong> This library is open on {{ library.heldBy }}. You can look and search, but
      not keep or change anything.
    </p>
    <NButton size="small" @click="takeOver(library.heldBy)">Take over</NButton>
  </div>
  <div v-else-if="damaged > acknowledged" class="row banner" role="alert">
    <TriangleAlert />
    <p class="grow">
      {{ plural(damaged, 'saved change') }} in this library could not be read. Everything else holds.
    </p>
    <NButton size="small" @click="explain">Details</NButton>
    <NButton size="small" @click="acknowledged = damaged">Dismiss</NButton>
  </div>
</template>

<style scoped>
.banner {
  grid-column: 1 / -1;
  padding: 6px 16px;
  border-top: 1px solid var(--line);
  background: color-mix(in srgb, #ffc53d 22%, var(--frame));
}

.lucide {
  color: var(--warn);
}
</style>
