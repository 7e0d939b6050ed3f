<script setup lang="ts">
import { HardDrive } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'

defineProps<{ library: { folder: string; message: string } }>()

const session = useSession()
</script>

<template>
  <main class="unavailable">
    <EmptyState :icon="HardDrive" title="Library unavailable" :text="library.message">
      <NButton type="primary" @click="main('session.retryLibrary')">Try again</NButton>
      <NButton v-if="session.isDemo" @click="main('session.leaveDemo')">Leave the demo</NButton>
      <template v-else>
        <NButton @click="main('session.chooseLibrary', { to: 'open' })">Find it…</NButton>
        <NButton @click="main('session.chooseLibrary', { to: 'create' })">Start a new one…</NButton>
      </template>
    </EmptyState>
    <footer class="faint">
      <p class="selectable">{{ library.folder }}</p>
      <p>Nothing in it has been changed. It opens by itself as soon as it is back.</p>
    </footer>
  </main>
</template>

<style scoped>
.unavailable {
  display: flex;
  flex-direction: column;
  height: 100%;
}

footer {
  padding: 24px;
  text-align: center;
}
</style>
