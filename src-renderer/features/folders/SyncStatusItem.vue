<script setup lang="ts">
import { CircleAlert, Clock, CloudCheck, CloudDownload, Pause } from '@lucide/vue'
import { computed } from 'vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural, timeSpan, wholeNumber } from '@renderer/components/format'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { openSyncPanel } from './folder-menu'
import { useFolders } from './store'
import { longestOf, totalOf, type Look } from './wording'

const folders = useFolders()

const look = computed((): Omit<Look, 'text'> | undefined => {
  if (!folders.status) return undefined
  const { groups, mirroring, trouble, folders: standings } = folders.status
  const waiting = groups.filter(({ hold }) => !hold)
  const questions = groups.filter(
    ({ hold }) => hold?.obstacle === 'foreign' || hold?.obstacle === 'unconfirmed',
  )
  if (folders.paused) return { icon: Pause, label: 'Sync paused', tone: 'warn' }
  if (questions.length > 0)
    return { icon: CircleAlert, label: `${plural(totalOf(questions), 'change')} to confirm`, tone: 'warn' }
  if (mirroring)
    return {
      icon: CloudDownload,
      label: `Mirroring ${wholeNumber(mirroring.done)} of ${plural(mirroring.total, 'ad')}`,
    }
  if (waiting.length > 0) {
    const left = folders.standstill ? '' : `, about ${timeSpan(longestOf(waiting))}`
    return { icon: Clock, label: `${plural(totalOf(waiting), 'change')} waiting${left}` }
  }
  if (groups.length > 0)
    return { icon: CircleAlert, label: `${plural(totalOf(groups), 'change')} only here`, tone: 'warn' }
  if (!Object.keys(standings).some(folders.isSynced)) return undefined
  if (Object.values(standings).some((standing) => standing?.state === 'reading'))
    return { icon: CloudDownload, label: 'Mirroring folders' }
  return (trouble ?? folders.standstill)
    ? { icon: Clock, label: 'Sync is waiting' }
    : { icon: CloudCheck, label: 'Synced' }
})
</script>

<template>
  <StatusItem v-if="look" :icon="look.icon" :tone="look.tone" data-sync @click="attempt(openSyncPanel)">{{
    look.label
  }}</StatusItem>
</template>
