<script setup lang="ts">
import { useObjectUrl } from '@vueuse/core'
import { shallowRef, watch } from 'vue'
import type { KeptFile } from '@contract/tables/library'
import type { Strip } from '../analysis/worker'
import { stripOf, stripSeconds } from './strips'

const { video } = defineProps<{ video?: KeptFile }>()
const emit = defineEmits<{ seek: [second: number] }>()

const strip = shallowRef<Strip>()
const failed = shallowRef(false)
const url = useObjectUrl(() => strip.value?.picture)

watch(
  () => video?.hash,
  async (_hash, _before, onCleanup) => {
    let wanted = true
    onCleanup(() => (wanted = false))
    const isWanted = (): boolean => wanted
    strip.value = undefined
    failed.value = false
    if (!video) return
    const made = await stripOf(video, isWanted).catch(() => undefined)
    if (isWanted()) [strip.value, failed.value] = [made, !made]
  },
  { immediate: true },
)
</script>

<template>
  <p v-if="!video || failed" class="faint none">
    {{ video ? 'This computer cannot show the video’s frames.' : 'The video is not on this computer yet.' }}
  </p>
  <div v-else class="strip" role="group" aria-label="The first three seconds">
    <button
      v-for="(second, at) in stripSeconds.slice(0, strip?.frames)"
      :key="second"
      :title="`Play from ${second.toFixed(1)} s`"
      @click="emit('seek', second)"
    >
      <img
        v-if="strip"
        :src="url"
        alt=""
        draggable="false"
        :style="{ objectViewBox: `xywh(${(100 * at) / strip.frames}% 0 ${100 / strip.frames}% 100%)` }"
      />
    </button>
  </div>
</template>

<style scoped>
.strip,
.none {
  aspect-ratio: 24 / 5;
  border-radius: 6px;
}

.strip {
  display: grid;
  grid-template: minmax(0, 1fr) / repeat(6, minmax(0, 1fr));
  gap: 2px;
  overflow: hidden;
}

button,
.none {
  background: light-dark(var(--well), var(--hover));
}

button {
  outline-offset: -2px;
}

button:hover {
  opacity: 0.8;
}

img {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.none {
  display: grid;
  place-items: center;
  padding: 4px 12px;
  text-align: center;
}
</style>
