<script setup lang="ts">
import {
  Bookmark,
  CircleAlert,
  CircleCheck,
  CirclePause,
  CircleSlash,
  Download,
  FolderOpen,
  Hourglass,
  Pause,
  Play,
  RefreshCw,
  RotateCcw,
  CircleStop,
  X,
} from '@lucide/vue'
import { computed } from 'vue'
import { keptJob } from '@contract/operations/downloads'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import { attempt } from '@renderer/components/feedback/toasts'
import { age, fileSize, plural, timeSpan, wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { now } from '@renderer/components/now'
import type { JobAction } from '@renderer/engine/jobs'
import RowNotes from './RowNotes.vue'
import { canRetry, hasGaps, isUnderWay, share, type Row } from './rows'
import { control } from './store'

const { row } = defineProps<{ row: Row }>()

const folder = useLive(
  (key) => db.folders.get(key),
  () => row.job?.folder ?? '',
)

const looks = {
  running: { icon: Download, label: 'Downloading', tone: 'accent' },
  waiting: { icon: Hourglass, label: 'Waiting', tone: 'warn' },
  paused: { icon: CirclePause, label: 'Paused', tone: 'warn' },
  cancelled: { icon: CircleSlash, label: 'Cancelled', tone: undefined },
  finished: { icon: CircleCheck, label: 'Finished', tone: 'good' },
  gaps: { icon: CircleAlert, label: 'Finished with gaps', tone: 'bad' },
} as const
const look = computed(() => {
  if (row.state !== 'finished') return looks[row.state]
  if (hasGaps(row)) return looks.gaps
  return row.job
    ? looks.finished
    : { icon: row.key === keptJob ? Bookmark : RefreshCw, label: 'Up to date', tone: undefined }
})
const isOver = computed(() => row.state === 'finished' || row.state === 'cancelled')
/** A finished job is shown as running again while a late video arrives, which cannot be stopped. */
const canStop = computed(() => row.job?.state === 'running' && isUnderWay(row))

const figures = computed(() => {
  const { job, key, done, total, bytes, bytesPerSecond, secondsLeft, isListing } = row
  if (!job && (isOver.value || total === 0))
    return key === keptJob
      ? 'An ad that you keep goes ahead of everything else.'
      : 'For synced folders, watches and files still missing, with new links where theirs have expired.'
  const counted =
    done === total && !isListing
      ? plural(done, 'ad')
      : `${wholeNumber(done)} of ${isListing ? 'about ' : ''}${plural(total, 'ad')}`
  return [
    total === 0 && isListing ? 'Listing the ads' : counted,
    bytes > 0 && fileSize(bytes),
    row.state === 'running' && bytesPerSecond > 0 && `${fileSize(bytesPerSecond)}/s`,
    row.state === 'running' && secondsLeft && `about ${timeSpan(secondsLeft)} left`,
    job?.outcome && age(job.outcome.at, now.value),
  ]
    .filter(Boolean)
    .join(' · ')
})

const act = (action: JobAction): void => attempt(() => control(row, action))
</script>

<template>
  <section class="panel download" :aria-label="row.name">
    <span class="badge" :class="look.tone"><component :is="look.icon" /></span>
    <div class="grow">
      <div class="row">
        <h2 class="truncate" :title="row.name">{{ row.name }}</h2>
        <span class="faint state" :class="look.tone">{{ look.label }}</span>
      </div>
      <p class="faint figures">{{ figures }}</p>
    </div>
    <div class="row actions">
      <IconButton v-if="canRetry(row)" :icon="RotateCcw" label="Retry" @click="act('retry')" />
      <IconButton
        v-if="row.state === 'paused' || row.state === 'cancelled'"
        :icon="Play"
        label="Resume"
        @click="act('resume')"
      />
      <IconButton v-else-if="canStop || !row.job" :icon="Pause" label="Pause" @click="act('pause')" />
      <IconButton
        v-if="canStop || row.job?.state === 'paused'"
        :icon="CircleStop"
        label="Cancel"
        @click="act('cancel')"
      />
      <IconButton
        v-if="folder"
        :icon="FolderOpen"
        label="Open its folder"
        @click="router.push(`/folders/${folder.key}`)"
      />
      <IconButton v-if="row.job && isOver" :icon="X" label="Remove from this list" @click="act('remove')" />
    </div>
    <ProgressBar
      v-if="!isOver && row.total > 0"
      class="below"
      :value="share(row)"
      :label="row.name"
      :tone="look.tone"
    />
    <RowNotes class="below" :row />
  </section>
</template>

<style scoped>
.download {
  display: grid;
  grid-template-columns: auto minmax(0, 1fr) auto;
  gap: 10px 12px;
  align-items: center;
  padding: 12px 14px;
}

.badge {
  display: grid;
  place-items: center;
  width: 34px;
  height: 34px;
  border-radius: 9px;
  background: color-mix(in srgb, currentcolor 11%, transparent);
  color: var(--text-faint);
}

.state {
  flex: none;
}

.accent {
  color: var(--accent-text);
}

.good {
  color: var(--good);
}

.warn {
  color: var(--warn);
}

.bad {
  color: var(--bad);
}

.figures {
  font-variant-numeric: tabular-nums;
}

.actions {
  gap: 2px;
}

.below {
  grid-column: 2 / -1;
}
</style>
