<script setup lang="ts">
import { timecode } from '../format'

const { time, duration } = defineProps<{
  time: number
  duration: number
  marks: { key: string; moment: number; text: string }[]
}>()
const emit = defineEmits<{ seek: [time: number] }>()

const share = (at: number): string => `${duration > 0 ? Math.min(1, at / duration) * 100 : 0}%`

function drag(event: PointerEvent): void {
  const bar = event.currentTarget as HTMLElement
  if (event.type === 'pointerdown' && event.button === 0) bar.setPointerCapture(event.pointerId)
  if (!bar.hasPointerCapture(event.pointerId)) return
  const { left, width } = bar.getBoundingClientRect()
  emit('seek', ((event.clientX - left) / width) * duration)
}

function press(event: KeyboardEvent): void {
  const to = { ArrowLeft: time - 1, ArrowRight: time + 1, Home: 0, End: duration }[event.key]
  if (to === undefined) return
  event.preventDefault()
  emit('seek', to)
}
</script>

<template>
  <!-- A click leaves the focus where it was, so that the arrows go on moving between ads. -->
  <div class="scrub" @mousedown.prevent>
    <div
      class="bar"
      role="slider"
      tabindex="0"
      aria-label="Position"
      aria-valuemin="0"
      :aria-valuemax="Math.floor(duration)"
      :aria-valuenow="Math.floor(time)"
      :aria-valuetext="`${timecode(time)} of ${timecode(duration)}`"
      @pointerdown="drag"
      @pointermove="drag"
      @keydown="press"
    >
      <span class="track"><span class="played" :style="{ width: share(time) }" /></span>
    </div>
    <button
      v-for="{ key, moment, text } in marks"
      :key
      class="mark"
      tabindex="-1"
      :style="{ left: share(moment) }"
      :title="`${timecode(moment)}  ${text.slice(0, 200)}`"
      :aria-label="`Note at ${timecode(moment)}`"
      @click="emit('seek', moment)"
    />
  </div>
</template>

<style scoped>
.scrub {
  position: relative;
  margin: 0 6px;
}

.bar {
  display: flex;
  align-items: center;
  height: 24px;
  border-radius: 4px;
  cursor: pointer;
  touch-action: none;
}

.track {
  display: flex;
  flex: 1;
  height: 4px;
  border-radius: 2px;
  background: var(--line-strong);
}

.played {
  position: relative;
  border-radius: inherit;
  background: var(--accent-text);
}

.played::after {
  position: absolute;
  top: -4px;
  right: -6px;
  width: 12px;
  height: 12px;
  border-radius: 50%;
  background: inherit;
  content: '';
}

.mark {
  position: absolute;
  top: -3px;
  width: 12px;
  height: 12px;
  background: var(--warn);
  clip-path: polygon(8% 15%, 92% 15%, 50% 95%);
  translate: -50%;
}
</style>
