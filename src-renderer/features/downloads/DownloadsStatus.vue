<script setup lang="ts">
import { CirclePause, Download, Hourglass } from '@lucide/vue'
import { computed, watch } from 'vue'
import { adsLeft } from '@contract/operations/downloads'
import { main } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { fileSize, plural } from '@renderer/components/format'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { endNotice } from './notice'
import { isUnderWay, type Row } from './rows'
import { useDownloads } from './store'

const downloads = useDownloads()

const status = computed(() => {
  const rows = [...(downloads.jobs ?? []), ...downloads.standing]
  const active = rows.filter(isUnderWay)
  const sum = (figure: (row: Row) => number): number => active.reduce((all, row) => all + figure(row), 0)
  if (active.some(({ state }) => state === 'running')) {
    const speed = sum((row) => row.bytesPerSecond)
    // Downloads can share ads, so their counts do not add up.
    const work =
      active.length > 1
        ? `${plural(active.length, 'download')} under way`
        : `Downloading ${plural(sum(adsLeft), 'ad')}`
    return { icon: Download, text: speed ? `${work} · ${fileSize(speed)}/s` : work }
  }
  if (active.length > 0) return { icon: Hourglass, text: 'Downloads waiting', tone: 'warn' as const }
  return rows.some(({ state }) => state === 'paused')
    ? { icon: CirclePause, text: 'Downloads paused' }
    : undefined
})

const endOf = ({ job }: Row): number => (job?.state === 'finished' && job.outcome?.at) || 0
let toldUntil = performance.timeOrigin
watch(
  () => downloads.jobs,
  (rows = []) => {
    const ended = rows.filter((row) => endOf(row) > toldUntil && endOf(row) <= Date.now())
    toldUntil = Math.max(toldUntil, ...ended.map(endOf))
    for (const row of ended) void main('shell.notify', { ...endNotice(row), route: '/downloads' })
  },
)
</script>

<template>
  <StatusItem v-if="status" :icon="status.icon" :tone="status.tone" @click="router.push('/downloads')">
    {{ status.text }}
  </StatusItem>
</template>
