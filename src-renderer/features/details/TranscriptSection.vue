<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { showToast } from '@renderer/components/feedback/toasts'
import { timecode } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { playhead, seek } from '@renderer/components/player/playback'
import type { Card } from '@renderer/engine/library/read'
import { knownTranscript } from '@renderer/engine/library/transcript-cache'
import { confirmCredits } from './credits'
import { useErrand } from './errand'
import ErrandState from './ErrandState.vue'

const { card } = defineProps<{ card: Card }>()

const price = 1
const key = computed(() => card.ad.key)
const known = useLive(
  async (ad) => ({ transcript: await knownTranscript(db, ad) }),
  () => key.value,
)
const segments = computed(() => known.value?.transcript?.segments)
const { errand, run } = useErrand(() => `transcript ${key.value}`)

// The file costs no request. If it cannot be read, the request is still on offer.
watch(known, (read) => {
  if (read && !read.transcript && card.ad.offers.includes('transcript'))
    void run('fetching', () => engine('transcripts.readFile', key.value).catch(() => undefined))
})

const fetchStored = (): Promise<void> => run('fetching', () => engine('transcripts.fetch', key.value))

function generate(): Promise<void> {
  const ad = key.value
  return run(
    'generating',
    () => engine('transcripts.generate', ad),
    () => confirmCredits(price, 'Generate a transcript?'),
  )
}

const spoken = computed(() => {
  const at = playhead.value
  // A seek can land a frame short of the moment asked for.
  return at?.key === key.value
    ? segments.value?.findLastIndex(({ start }) => start <= at.time + 0.05)
    : undefined
})

// Only the list scrolls: scrollIntoView would move the inspector too, and the video out of sight.
const lines = useTemplateRef('lines')
watch(spoken, (index = -1) => {
  const line = lines.value?.children[index]
  if (line instanceof HTMLElement && !lines.value?.matches(':hover'))
    lines.value?.scrollTo({ top: line.offsetTop - 48, behavior: 'smooth' })
})

async function copy(): Promise<void> {
  await navigator.clipboard.writeText(segments.value?.map(({ text }) => text).join('\n') ?? '')
  showToast({ text: 'Copied the transcript' })
}
</script>

<template>
  <InspectorSection
    v-if="segments || (card.ad.source === 'meta' && card.ad.format === 'video')"
    title="Transcript"
  >
    <template v-if="segments?.length" #actions>
      <IconButton class="copy" :icon="Copy" label="Copy the transcript" @click="copy" />
    </template>
    <div v-if="segments?.length" ref="lines" class="lines">
      <button
        v-for="({ start, text }, index) in segments"
        :key="index"
        :aria-current="index === spoken"
        @click="seek(key, start)"
      >
        <span class="faint">{{ timecode(start) }}</span> <span dir="auto">{{ text }}</span>
      </button>
    </div>
    <p v-else-if="segments" class="faint">Nothing is said in this video.</p>
    <ErrandState
      v-else-if="known"
      :errand
      noun="transcript"
      :price
      @fetch="fetchStored"
      @generate="generate"
    />
  </InspectorSection>
</template>

<style scoped>
.copy {
  margin: -6px;
}

.lines {
  position: relative;
  display: grid;
  max-height: 240px;
  margin: 0 -8px;
  overflow: hidden auto;
}

.lines button {
  display: grid;
  grid-template-columns: 34px minmax(0, 1fr);
  gap: 4px;
  align-items: baseline;
  padding: 4px 8px;
  border-radius: 6px;
  outline-offset: -2px;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}

.lines button:hover {
  background: var(--hover);
}

.lines button[aria-current='true'] {
  background: var(--accent-wash);
}
</style>
