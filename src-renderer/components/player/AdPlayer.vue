<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef, useTemplateRef, watch, watchEffect } from 'vue'
import { mediaPath } from '@contract/media-path'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import type { Card } from '@renderer/engine/library/read'
import { titleOf } from '../ad-labels'
import AdPicture from '../browser/AdPicture.vue'
import { playhead, wantedMoment } from './playback'

const { card } = defineProps<{ card: Card; autoplay?: boolean }>()

const session = useSession()
const video = useTemplateRef('video')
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

watchEffect(() => {
  if (!video.value || wantedMoment.value?.key !== key.value) return
  video.value.currentTime = wantedMoment.value.time
  wantedMoment.value = undefined
  // A refusal to play shows through the error event.
  video.value.play().catch(() => undefined)
})

/** A video whose pictures cannot be decoded raises no error if its sound can. */
function checkPictures(): void {
  if (video.value?.videoWidth === 0) failed.value = true
}

defineExpose({ video })
</script>

<template>
  <div class="player">
    <video
      v-if="hasVideo && !failed"
      ref="video"
      :key
      :src="mediaPath(key, 'video')"
      :poster="mediaPath(key, 'picture')"
      :autoplay
      :preload="card.video ? 'metadata' : 'none'"
      controls
      controlslist="nodownload noremoteplayback"
      disablepictureinpicture
      @error="failed = true"
      @loadedmetadata="checkPictures"
      @timeupdate="playhead = { key, time: video?.currentTime ?? 0 }"
    />
    <AdPicture v-else :media-key="key" size="picture" :version="card.picture?.hash" :alt="titleOf(card.ad)" />
    <div v-if="problem" class="problem stack">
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
</template>

<style scoped>
.player {
  position: relative;
  min-height: 0;
}

video {
  display: block;
  width: 100%;
  height: 100%;
  outline-offset: -2px;
}

.problem {
  position: absolute;
  inset: auto 0 0;
  align-items: center;
  padding: 10px 14px;
  background: rgb(14 14 18 / 84%);
  color: #fff;
  font-size: 12px;
  text-align: center;
}
</style>
