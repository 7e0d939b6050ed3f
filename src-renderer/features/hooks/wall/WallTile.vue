<script setup lang="ts">
import { Volume2, VolumeX, X } from '@lucide/vue'
import { shallowRef, watch } from 'vue'
import { mediaPath } from '@contract/media-path'
import { daysRunning } from '@contract/records/ad'
import { useSession } from '@renderer/app/session'
import { advertiserOf, titleOf } from '@renderer/components/ad-labels'
import { ifKnown, plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import type { Hook } from '../hook'

const { hook } = defineProps<{ hook: Hook; heard: boolean }>()
const emit = defineEmits<{ hear: []; remove: [] }>()

const session = useSession()
const failed = shallowRef(false)
watch([() => hook.video?.hash, () => session.online], () => (failed.value = false))
</script>

<template>
  <figure :class="{ heard }" :data-tile="hook.ad.key">
    <p v-if="failed" class="faint screen">
      {{
        hook.video
          ? 'This computer cannot play the video’s format.'
          : 'The video is not on this computer and cannot be reached.'
      }}
    </p>
    <video
      v-else
      class="screen"
      :src="mediaPath(hook.ad.key, 'video')"
      :muted="!heard"
      preload="auto"
      disablepictureinpicture
      @click="emit('hear')"
      @error="failed = true"
      @loadedmetadata="failed = ($event.target as HTMLVideoElement).videoWidth === 0"
    />
    <div class="row tools">
      <IconButton
        :icon="heard ? Volume2 : VolumeX"
        label="Hear this one"
        :pressed="heard"
        @click="emit('hear')"
      />
      <IconButton :icon="X" label="Take off the wall" @click="emit('remove')" />
    </div>
    <figcaption>
      <p class="truncate name">
        {{ advertiserOf(hook.ad) }}
        <span class="faint">{{ ifKnown(daysRunning(hook.ad), (days) => plural(days, 'day')) }}</span>
      </p>
      <p class="faint truncate" :title="hook.spoken">
        {{ hook.spoken ? `“${hook.spoken}”` : titleOf(hook.ad) }}
      </p>
    </figcaption>
  </figure>
</template>

<style scoped>
figure {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}

.heard {
  border-color: var(--accent);
  box-shadow: 0 0 0 1px var(--accent);
}

.screen {
  display: grid;
  place-items: center;
  width: 100%;
  height: 100%;
  background: var(--well);
  text-align: center;
}

p.screen {
  padding: 12px;
}

.tools {
  position: absolute;
  top: 6px;
  right: 6px;
  gap: 0;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--raised);
}

figure:not(:hover, :focus-within, .heard) .tools {
  opacity: 0;
}

figcaption {
  padding: 5px 10px;
}

.name {
  font-weight: 500;
}

.name span {
  font-weight: 400;
}
</style>
