<script setup lang="ts">
import { CalendarClock, CircleAlert, CloudOff, Gauge, KeyRound, Lock, Pause, RefreshCw } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { usePreference, useSignal } from '@renderer/app/links/live'
import { useSession } from '@renderer/app/session'
import { openDialog } from '@renderer/components/feedback/dialogs'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural, timeSpan, wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { now } from '@renderer/components/now'
import { dueAt } from '@renderer/engine/watch/schedule'
import { watchSettings, watchStatus } from '@renderer/engine/watch/settings'
import type { Subject } from '@renderer/engine/watch/subjects'

const { subjects } = defineProps<{ subjects: Subject[] }>()

const session = useSession()
const settings = usePreference(watchSettings)
const status = useSignal(watchStatus)
const spent = computed(() => status.value?.spentToday ?? 0)

const standing = computed((): { icon: Component; text: string; warns?: boolean } => {
  const { checking, hold } = status.value ?? {}
  const within = (time: number): string => `in ${timeSpan((time - now.value) / 1000)}`
  const warning = (icon: Component, text: string): typeof standing.value => ({ icon, text, warns: true })
  if (checking) {
    const { done, total, requests } = checking
    return {
      icon: RefreshCw,
      text: `Checking: ${done} of ${total} done, ${plural(requests, 'request')} so far`,
    }
  }
  if (!session.connected) return warning(KeyRound, 'Not connected. Checks resume when you enter an API key.')
  if (session.current.library.status !== 'open')
    return warning(Lock, 'No checks run while the library cannot be changed.')
  if (settings.value.paused) return warning(Pause, 'Checks are paused.')
  if (session.service.trouble?.code === 'unreachable')
    return warning(CloudOff, 'You’re offline. Checks resume when the service can be reached.')
  if (hold?.cause === 'budget')
    return warning(Gauge, `Today’s budget does not cover the rest. Checks resume ${within(hold.until)}.`)
  if (hold) return warning(CircleAlert, `${hold.cause.message} Next try ${within(hold.until)}.`)

  const next = Math.min(...subjects.map((subject) => dueAt(subject, settings.value, now.value)))
  if (next === Infinity) return { icon: CalendarClock, text: 'Checks run only when you ask.' }
  return {
    icon: CalendarClock,
    text: next > now.value ? `Next check ${within(next)}` : 'A check is about to start',
  }
})

const togglePause = (): void => attempt(() => engine('watch.configure', { paused: !settings.value.paused }))
const openSchedule = (): unknown =>
  openDialog(import('./ScheduleDialog.vue'), { subjects, settings: settings.value })
</script>

<template>
  <div class="row grow status">
    <span class="row" :class="standing.warns ? 'warns' : 'soft'" role="status" :title="standing.text">
      <component :is="standing.icon" /><span class="truncate">{{ standing.text }}</span>
    </span>
    <button
      v-if="settings.paused || settings.everyHours > 0 || status?.checking"
      class="link"
      @click="togglePause"
    >
      {{ settings.paused ? 'Resume' : 'Pause' }}
    </button>
    <span class="grow" />
    <span class="row faint budget">
      <ProgressBar
        class="bar"
        label="Today’s budget"
        :value="spent / settings.budget"
        :tone="spent >= settings.budget ? 'warn' : 'accent'"
      />
      {{ wholeNumber(spent) }} of {{ plural(settings.budget, 'request') }} today
    </span>
    <button class="link" @click="openSchedule">Schedule</button>
  </div>
</template>

<style scoped>
.status {
  gap: 12px;
}

.warns {
  color: var(--warn);
}

.budget,
button {
  flex: none;
}

.bar {
  width: 64px;
  height: 4px;
}
</style>
