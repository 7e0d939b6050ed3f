<script setup lang="ts">
import { NButton, NCheckbox, NInputNumber } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { engine } from '@renderer/app/links/engine'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'
import { estimateCost } from '@renderer/engine/watch/schedule'
import type { WatchSettings } from '@renderer/engine/watch/settings'
import type { Subject } from '@renderer/engine/watch/subjects'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'

const { settings, subjects } = defineProps<{ settings: WatchSettings; subjects: Subject[] }>()
const emit = defineEmits<{ close: [] }>()

/** By hours. */
const intervals: Record<string, string> = {
  0: 'Only when I ask',
  6: 'Every 6 hours',
  24: 'Daily',
  72: 'Every 3 days',
  168: 'Weekly',
}
const everyHours = shallowRef(settings.everyHours)
const budget = shallowRef<number | null>(settings.budget)
const notify = shallowRef(settings.notify)

const forecast = computed(() => {
  const cost = estimateCost(subjects)
  const each = `One check of all that you watch takes about ${plural(cost, 'request')}`
  if (everyHours.value === 0) return `${each}.`
  const monthly = `${each}, or ${plural(Math.round((cost * 30 * 24) / everyHours.value), 'request')} a month.`
  const fits = cost * Math.max(1, 24 / everyHours.value) <= (budget.value ?? 0)
  return fits ? monthly : `${monthly} With this budget, some checks will wait for the next day.`
})

async function save(): Promise<void> {
  const chosen = {
    everyHours: everyHours.value,
    budget: budget.value ?? settings.budget,
    notify: notify.value,
  }
  await engine('watch.configure', chosen)
  emit('close')
}
</script>

<template>
  <AppDialog title="Schedule and budget" :width="500" @close="emit('close')" @submit="attempt(save)">
    <p>Check while Swipekeep is open</p>
    <div class="row">
      <SegmentedChoice
        :model-value="String(everyHours)"
        label="How often to check"
        :choices="intervals"
        @update:model-value="everyHours = Number($event)"
      />
    </div>
    <label class="row">
      Spend at most
      <NInputNumber
        v-model:value="budget"
        class="budget"
        :min="5"
        :max="50000"
        :validator="Number.isInteger"
        :show-button="false"
        placeholder=""
      />
      requests a day
    </label>
    <p class="faint">{{ forecast }}</p>
    <NCheckbox v-model:checked="notify">Show a desktop notice when something changes</NCheckbox>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit">Save</NButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.budget {
  width: 80px;
}
</style>
