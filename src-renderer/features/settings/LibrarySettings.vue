<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { openDialog } from '@renderer/components/feedback/dialogs'

const session = useSession()
const library = computed(() => session.current.library)

const move = (): Promise<undefined> => openDialog(import('./MoveDialog.vue'))
</script>

<template>
  <section class="panel stack" aria-label="Library">
    <h2>Library</h2>
    <p class="soft">
      {{
        session.isDemo
          ? 'The demo has a library of its own. Leave the demo to move yours or to open another.'
          : 'Everything you keep is in this folder. Back it up, or open it on another computer.'
      }}
    </p>
    <p class="selectable path">{{ library.folder }}</p>
    <div class="row buttons">
      <NButton @click="main('session.revealLibrary')">Show in folder</NButton>
      <template v-if="!session.isDemo">
        <NButton :disabled="library.status !== 'open'" @click="move">Move…</NButton>
        <NButton @click="main('session.chooseLibrary', { to: 'open' })">Open another…</NButton>
        <NButton @click="main('session.chooseLibrary', { to: 'create' })">Start a new one…</NButton>
      </template>
    </div>
  </section>
</template>

<style scoped>
.path {
  padding: 7px 10px;
  border-radius: 7px;
  background: var(--well);
}

.buttons {
  flex-wrap: wrap;
}
</style>
