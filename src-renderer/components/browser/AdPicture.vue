<script setup lang="ts">
import { ImageOff } from '@lucide/vue'
import { computed, shallowRef, watch } from 'vue'
import { mediaPath } from '@contract/media-path'
import { useSession } from '@renderer/app/session'

const {
  mediaKey,
  size = 'preview',
  version,
} = defineProps<{
  mediaKey: string
  size?: 'preview' | 'picture'
  /** A picture that failed is tried again when this changes. */
  version?: string
  alt?: string
}>()

const session = useSession()
const failed = shallowRef(false)
const source = computed(() => mediaPath(mediaKey, size))
watch([source, () => version, () => session.online], () => (failed.value = false))
</script>

<template>
  <span v-if="failed" class="picture missing" role="img" aria-label="No picture"><ImageOff /></span>
  <img
    v-else
    :key="source"
    class="picture"
    :src="source"
    :alt="alt ?? ''"
    decoding="async"
    draggable="false"
    @error="failed = true"
  />
</template>

<style scoped>
.picture {
  display: block;
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.missing {
  display: grid;
  place-items: center;
  color: var(--text-faint);
}

.missing .lucide {
  width: min(24px, 60%);
  height: auto;
}
</style>
