<script setup lang="ts">
import { ArrowLeftToLine, ArrowRightToLine, Play } from '@lucide/vue'
import { useEventListener, useRafFn } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, useTemplateRef } from 'vue'
import { clipLabel, type Clip, type Reference } from '@contract/tables/briefs'
import { engine } from '@renderer/app/links/engine'
import { isCovered, isTyping } from '@renderer/app/shortcuts'
import { attempt } from '@renderer/components/feedback/toasts'
import AdPlayer from '@renderer/components/player/AdPlayer.vue'
import { seek } from '@renderer/components/player/playback'
import { runKey, transportKeys } from '@renderer/components/player/transport-keys'
import type { Card } from '@renderer/engine/library/read'

const { reference } = defineProps<{ reference: Reference; card: Card }>()

const player = useTemplateRef('player')
const video = computed(() => player.value?.video)

function mark(edge: keyof Clip): void {
  const at = video.value?.currentTime
  if (at !== undefined) attempt(() => engine('references.mark', reference.key, edge, at))
}

const stopAtEnd = useRafFn(
  () => {
    if ((video.value?.currentTime ?? 0) >= (reference.clip?.end ?? Infinity)) video.value?.pause()
  },
  { immediate: false },
)
useEventListener(video, 'pause', stopAtEnd.pause)

function playClip(): void {
  seek(reference.ad, reference.clip?.start ?? 0)
  stopAtEnd.resume()
}

useEventListener('keydown', (event) => {
  if (!player.value?.video || isTyping(event) || isCovered()) return
  // I and O are what video editors use for in and out.
  const marks = { run: { I: () => mark('start'), O: () => mark('end') } }
  runKey(event, [marks, ...transportKeys(player.value.transport)])
})
</script>

<template>
  <aside aria-label="The selected reference">
    <AdPlayer ref="player" class="stage" :card />
    <div v-if="video" class="stack clip">
      <div class="row">
        <h2>Clip</h2>
        <span class="grow soft" role="status">{{
          reference.clip ? clipLabel(reference.clip) : 'The whole video'
        }}</span>
        <button
          v-if="reference.clip"
          class="link"
          @click="attempt(() => engine('references.edit', reference.key, { clip: undefined }))"
        >
          Clear
        </button>
      </div>
      <div class="row buttons">
        <NButton size="small" title="Start the clip here (I)" @click="mark('start')">
          <template #icon><ArrowLeftToLine /></template>
          Set start
        </NButton>
        <NButton size="small" title="End the clip here (O)" @click="mark('end')">
          <template #icon><ArrowRightToLine /></template>
          Set end
        </NButton>
        <NButton size="small" :disabled="!reference.clip" aria-label="Play the clip" @click="playClip">
          <template #icon><Play /></template>
          Play
        </NButton>
      </div>
      <p class="faint">
        <kbd>K</kbd> plays and pauses. Press <kbd>I</kbd> for the start or <kbd>O</kbd> for the end.
      </p>
    </div>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex: none;
  flex-direction: column;
  width: clamp(320px, 34%, 460px);
  border-left: 1px solid var(--line);
}

.stage {
  flex: 1;
  background: var(--well);
}

.clip {
  padding: 14px 16px;
  border-top: 1px solid var(--line);
  font-variant-numeric: tabular-nums;
}

h2 {
  font-size: 13px;
  font-weight: 600;
}

.buttons {
  gap: 6px;
}

.buttons > * {
  flex: auto;
}
</style>
