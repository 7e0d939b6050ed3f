<script setup lang="ts">
import { Info } from '@lucide/vue'
import { computed } from 'vue'
import type { Folder } from '@contract/tables/folders'
import { engine } from '@renderer/app/links/engine'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'
import { openSyncPanel, startSyncing } from './folder-menu'
import { useFolders } from './store'
import { countOf, describeChange, folderLook, reasonFor } from './wording'

const { folder } = defineProps<{ folder: Folder }>()

const folders = useFolders()

const notice = computed((): { text: string; action?: string; run?: () => unknown } | undefined => {
  const standing = folders.standingOf(folder.key)
  const held = folders.changesOf(folder.key).find(({ hold }) => hold)
  const { text } = folderLook(standing, [], undefined)
  if (standing?.state === 'other-account') return { text }
  if (standing?.state === 'gone')
    return {
      text,
      ...(folders.status?.canSync && { action: 'Sync it again', run: () => startSyncing(folder) }),
    }
  if (held?.hold) {
    const what =
      held.action === 'add'
        ? `${countOf(folder.kind, held.count)} ${held.count === 1 ? 'is' : 'are'} only here`
        : `Not sent: ${describeChange(held)}`
    return {
      text: `${what}. ${reasonFor(held.hold, held.kind, held.action)}`,
      action: 'Review',
      run: openSyncPanel,
    }
  }
  if (!standing?.unresolved) return undefined
  return {
    text: `Your account holds ${plural(standing.unresolved, 'more item')} here that the service has no record of: deleted ads, or links outside its catalogue.`,
    action: 'Look again',
    run: () => engine('sync.lookAgain', folder.key),
  }
})
</script>

<template>
  <div v-if="notice" class="row soft notice" role="note">
    <Info /><span class="grow">{{ notice.text }}</span>
    <button v-if="notice.run" class="link" @click="attempt(notice.run)">{{ notice.action }}</button>
  </div>
</template>

<style scoped>
.notice {
  flex: none;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--line);
  background: var(--well);
}
</style>
