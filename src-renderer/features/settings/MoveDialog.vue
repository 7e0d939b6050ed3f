<script setup lang="ts">
import { onMounted, shallowReactive } from 'vue'
import { main, useMainEvent } from '@renderer/app/links/main'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { showToast } from '@renderer/components/feedback/toasts'
import { fileProgress, type Work } from '@renderer/features/organise/long-work'
import WorkProgress from '@renderer/features/organise/WorkProgress.vue'

// A dialog, because the library cannot be used while it moves.
const emit = defineEmits<{ close: [] }>()

const cancel = (): Promise<unknown> => main('session.cancelMove')
const work = shallowReactive<Work>({ title: 'Choose where it should go', done: 0, startedAt: 0, cancel })

useMainEvent('session.moving', (progress) => {
  work.startedAt ||= Date.now()
  Object.assign(work, { title: 'Copying', ...fileProgress(progress) })
})

onMounted(async () => {
  const moved = await main('session.moveLibrary').finally(() => emit('close'))
  if (!moved) return
  const leftover = moved.leftBehind ? ` Some files are left in ${moved.leftBehind}.` : ''
  showToast({ text: `Your library is now in ${moved.folder}.${leftover}` })
})
</script>

<template>
  <AppDialog title="Moving your library" @close="cancel">
    <WorkProgress :work />
    <p class="faint">The original stays until the copy is whole, so stopping at any point loses nothing.</p>
  </AppDialog>
</template>
