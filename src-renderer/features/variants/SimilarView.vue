<script setup lang="ts">
import { ArrowLeft, ImagePlus, ScanSearch } from '@lucide/vue'
import { useEventListener, useFileDialog, useObjectUrl } from '@vueuse/core'
import { NButton, NSpin } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { db, engine } from '@renderer/app/links/engine'
import { useLatest } from '@renderer/app/links/latest'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import AdBrowser from '@renderer/components/browser/AdBrowser.vue'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import LayoutTools from '@renderer/components/browser/LayoutTools.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import { plural, wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { inLibrary } from '@renderer/engine/library/read'
import type { Similar } from '@renderer/engine/study/similar'
import { useAnalysis } from '../analysis/state'
import { printOfAd, printOfPicture } from './print-of'

const { ad } = defineProps<{ ad?: AdKey }>()

const { switches, waiting } = useAnalysis()
const picture = shallowRef<File>()
const pictureUrl = useObjectUrl(picture)
const source = computed(() => picture.value ?? ad)
const { answer, loading, failure, load, retry, reset } = useLatest<Similar>()

watch(
  () => ad,
  () => (picture.value = undefined),
)
watch(
  source,
  (wanted) => {
    reset()
    if (wanted instanceof File) load(async () => engine('variants.similar', await printOfPicture(wanted)))
    else if (wanted) load(async () => engine('variants.similar', await printOfAd(wanted), wanted))
  },
  { immediate: true },
)
watch(
  () => waiting.value.fingerprints,
  (left) => left === 0 && retry(),
)

// The ad itself leads its stack. Live, so that what is trashed here leaves the list.
const keys = useLive(
  async (found) => {
    const own = typeof source.value === 'string' && found?.same.length ? [source.value] : []
    const kept = await db.kept.bulkGet([...own, ...(found?.same ?? []), ...(found?.alike ?? [])])
    return kept.filter(inLibrary).map(({ key }) => key)
  },
  () => answer.value,
)
const same = computed(() => new Set(answer.value?.same))
const detail = computed(() => {
  const found = answer.value
  return (
    found &&
    `${wholeNumber(found.same.length)} with the same creative, ${wholeNumber(found.alike.length)} alike`
  )
})
const notice = computed(() => {
  if (!switches.value.fingerprints)
    return '“Find variants” is off in Settings, so newer ads are not compared.'
  const left = waiting.value.fingerprints
  return left > 0 ? `${plural(left, 'ad is', 'ads are')} still to be compared.` : undefined
})

const chooser = useFileDialog({ accept: 'image/*', multiple: false, reset: true })
const take = (files?: FileList | null): void => void (picture.value = files?.[0] ?? picture.value)
chooser.onChange(take)
useEventListener('paste', (event) => take(event.clipboardData?.files))

// The whole window is the drop zone here. It claims the drag before the import overlay can.
const dropping = shallowRef(false)
useEventListener(
  ['dragover', 'dragleave', 'drop'],
  (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return
    event.preventDefault()
    event.stopPropagation()
    dropping.value = event.type === 'dragover'
    if (event.type === 'drop') take(event.dataTransfer.files)
  },
  { capture: true },
)
</script>

<template>
  <div class="view" :class="{ dropping }">
    <ViewHeader title="Similar ads" :detail>
      <template #before>
        <IconButton :icon="ArrowLeft" label="Back" @click="router.back()" />
        <span v-if="source && !failure" class="source">
          <img v-if="picture" :src="pictureUrl" :alt="picture.name" />
          <AdPicture v-else-if="ad" :media-key="ad" alt="The ad to compare with" />
        </span>
      </template>
      <NButton v-if="source" size="small" @click="chooser.open()">
        <template #icon><ImagePlus /></template>
        Choose a picture
      </NButton>
      <LayoutTools />
      <template v-if="notice" #below>
        <p class="faint">{{ notice }}</p>
      </template>
    </ViewHeader>
    <AdBrowser :keys="keys ?? []" :list-id="`similar ${picture?.name ?? ad}`" :origin="{ place: 'library' }">
      <template #badge="{ adKey }">
        <span v-if="same.has(adKey)" class="match">Same creative</span>
        <span v-else-if="adKey === source" class="match own">This ad</span>
      </template>
      <template #empty>
        <EmptyState
          v-if="!source"
          :icon="ScanSearch"
          title="Drop a picture here"
          text="Or paste one. It is compared with the pictures and videos in your library, and is not imported."
        >
          <NButton type="primary" @click="chooser.open()">Choose a picture</NButton>
        </EmptyState>
        <FailureState v-else-if="failure" :failure @retry="picture ? chooser.open() : retry()" />
        <NSpin v-else-if="loading" class="grow" size="small" role="status" aria-label="Comparing" />
        <EmptyState
          v-else-if="answer"
          :icon="ScanSearch"
          title="Nothing like it in your library"
          text="Only kept ads are compared, by their layout and colours. Drop another picture here to try that."
        />
      </template>
    </AdBrowser>
  </div>
</template>

<style scoped>
.dropping {
  border-radius: var(--radius);
  outline: 2px dashed var(--accent-text);
  outline-offset: -6px;
  background: var(--accent-wash);
}

.source {
  flex: none;
  width: 36px;
  height: 36px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--well);
}

.source img {
  width: 100%;
  height: 100%;
  object-fit: contain;
}

.match {
  position: absolute;
  top: 8px;
  left: 8px;
  padding: 2px 7px;
  border-radius: 6px;
  background: var(--accent);
  color: #fff;
  font-size: 11px;
  font-weight: 600;
}

.own {
  background: rgb(14 14 18 / 84%);
}
</style>
