<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, onUnmounted, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { mediaPath } from '@contract/media-path'
import { engine } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import type { Card } from '@renderer/engine/library/read'
import { titleOf } from '../ad-labels'
import AdPicture from '../browser/AdPicture.vue'
import { showToast } from '../feedback/toasts'
import { timecode } from '../format'
import { grabFrame, videoEvent } from './frames'
import { playhead, wantedMoment } from './playback'
import PlayerControls from './PlayerControls.vue'
import { useTransport } from './transport'

const { card } = defineProps<{
  card: Card
  autoplay?: boolean
  /** With the controls for studying a video: speed, loop and single frames. */
  full?: boolean
}>()

const session = useSession()
const video = useTemplateRef('video')
const transport = useTransport(video)
const key = computed(() => card.ad.key)
const failed = shallowRef(false)
const hasVideo = computed(() => card.video !== undefined || card.ad.offers.includes('video'))

const problem = computed(() => {
  if (!hasVideo.value)
    return card.ad.format === 'video' ? 'The service does not have this video yet.' : undefined
  if (!failed.value) return undefined
  if (card.video) return 'This computer cannot play the video’s format here.'
  return card.kept
    ? 'The video has not been downloaded yet.'
    : 'The video cannot be reached. Keep the ad to have it offline.'
})

watch([key, () => card.video?.hash, () => session.online], () => (failed.value = false))

watchEffect(
  () => {
    if (!video.value || wantedMoment.value?.key !== key.value) return
    video.value.currentTime = wantedMoment.value.time
    wantedMoment.value = undefined
    // A refusal to play shows through the error event.
    video.value.play().catch(() => undefined)
  },
  { flush: 'post' },
)

function reportTime(): void {
  if (video.value) playhead.value = { key: key.value, time: video.value.currentTime }
}

/** The next time the ad is shown, its video starts from the beginning. */
function forgetTime(): void {
  playhead.value = undefined
}
watch(key, forgetTime)
onUnmounted(forgetTime)

async function saveFrame(): Promise<void> {
  const [element, { ad }] = [video.value, card]
  if (!element) return
  if (element.seeking) await videoEvent(element, 'seeked')
  const at = element.currentTime
  const bytes = await grabFrame(element, 'image/png')
  const { stopped } = await engine('files.attachFrame', ad.key, bytes, `Frame at ${at.toFixed(2)} s`)
  showToast(
    stopped
      ? { text: stopped.message, failed: true }
      : { text: `Saved the frame at ${timecode(at)} with this ad’s files` },
  )
}

/** A video whose pictures cannot be decoded raises no error if its sound can. */
function checkPictures(): void {
  if (video.value?.videoWidth === 0) failed.value = true
}

defineExpose({ video, transport, saveFrame })
</script>

<template>
  <div class="player">
    <div class="screen">
      <video
        v-if="hasVideo && !failed"
        ref="video"
        :key
        :src="mediaPath(key, 'video')"
        :poster="mediaPath(key, 'picture')"
        :autoplay
        :preload="card.video ? 'metadata' : 'none'"
        @click="transport.toggle"
        @error="failed = true"
        @loadedmetadata="checkPictures"
        @seeking="reportTime"
        @timeupdate="reportTime"
      />
      <AdPicture
        v-else
        :media-key="key"
        size="picture"
        :version="card.picture?.hash"
        :alt="titleOf(card.ad)"
      />
      <div v-if="problem" class="problem stack" role="status">
        {{ problem }}
        <NButton
          v-if="card.video"
          size="small"
          type="primary"
          @click="main('shell.openFile', { key, role: 'video' })"
        >
          Open in another player
        </NButton>
      </div>
    </div>
    <PlayerControls v-if="hasVideo && !failed" :ad="card.ad" :transport :full @save-frame="saveFrame" />
  </div>
</template>

<style scoped>
.player {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.screen {
  position: relative;
  flex: 1;
  min-height: 0;
}

video {
  display: block;
  width: 100%;
  height: 100%;
  cursor: pointer;
}

.problem {
  position: absolute;
  inset: auto 12px 12px;
  align-items: center;
  width: fit-content;
  margin: 0 auto;
  padding: 10px 14px;
  border-radius: var(--radius);
  background: rgb(14 14 18 / 84%);
  color: #fff;
  font-size: 12px;
  text-align: center;
}
</style>
