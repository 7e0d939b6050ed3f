<script setup lang="ts">
import { Camera, Pause, Play, Repeat, StepBack, StepForward, Volume2, VolumeX } from '@lucide/vue'
import { computed } from 'vue'
import type { Ad } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { openMenu } from '../feedback/menu'
import { timecode, wholeNumber } from '../format'
import IconButton from '../layout/IconButton.vue'
import ScrubBar from './ScrubBar.vue'
import { looping, muted, speed, speeds, type Transport } from './transport'

const { ad, transport } = defineProps<{ ad: Ad; transport: Transport; full?: boolean }>()
const emit = defineEmits<{ saveFrame: [] }>()

const notes = useLive(
  (key) => db.notes.where({ ad: key }).toArray(),
  () => ad.key,
)
const marks = computed(
  () =>
    notes.value?.flatMap(({ key, moment, text }) => (moment === undefined ? [] : { key, moment, text })) ??
    [],
)
const duration = computed(() => transport.duration.value || (ad.duration ?? 0))
const speedChoices = speeds.map((each) => ({ label: `${each}×`, run: () => (speed.value = each) }))
</script>

<template>
  <div class="row controls" :class="{ full }" role="group" aria-label="Video controls">
    <IconButton
      :icon="transport.playing.value ? Pause : Play"
      :label="transport.playing.value ? 'Pause' : 'Play'"
      @click="transport.toggle"
    />
    <template v-if="full">
      <IconButton :icon="StepBack" label="Previous frame" @click="transport.step(-1)" />
      <IconButton :icon="StepForward" label="Next frame" @click="transport.step(1)" />
    </template>
    <ScrubBar class="grow" :time="transport.time.value" :duration :marks @seek="transport.seek" />
    <span v-if="transport.frame.value" class="faint clock">
      Frame {{ wholeNumber(transport.frame.value.at) }} of {{ wholeNumber(transport.frame.value.of) }}
    </span>
    <span v-else class="faint clock">{{ timecode(transport.time.value) }} / {{ timecode(duration) }}</span>
    <button
      v-if="full || speed !== 1"
      class="speed"
      title="Speed"
      :aria-label="`Speed ${speed}×`"
      @click="openMenu($event, speedChoices)"
    >
      {{ speed }}×
    </button>
    <IconButton v-if="full" :icon="Repeat" label="Loop" :pressed="looping" @click="looping = !looping" />
    <IconButton
      :icon="muted ? VolumeX : Volume2"
      :label="muted ? 'Unmute' : 'Mute'"
      @click="muted = !muted"
    />
    <IconButton v-if="full" :icon="Camera" label="Save this frame" @click="emit('saveFrame')" />
  </div>
</template>

<style scoped>
.controls {
  flex: none;
  gap: 2px;
  padding: 4px 8px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}

.full {
  width: min(100%, 880px);
  margin: 12px auto 0;
  padding: 6px 8px;
  border: 1px solid var(--line);
  border-radius: 12px;
}

.clock {
  padding: 0 6px;
  font-variant-numeric: tabular-nums;
  text-align: center;
  white-space: nowrap;
}

.full .clock {
  min-width: 112px;
}

.speed {
  min-width: 42px;
  height: 28px;
  border-radius: 7px;
  color: var(--text-soft);
  font-size: 12px;
  font-weight: 600;
  text-align: center;
}

.speed:hover {
  background: var(--hover);
}
</style>
