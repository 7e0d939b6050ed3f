<script setup lang="ts">
import { refDebounced, useAsyncState } from '@vueuse/core'
import { NButton, NCheckbox, NCheckboxGroup, NInput, NInputNumber, NSpin } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { platforms, type Platform } from '@contract/records/ad'
import { maxFolderNameLength, resultCap } from '@contract/service/limits'
import type { DownloadSource } from '@contract/tables/jobs'
import { db, engine } from '@renderer/app/links/engine'
import { useLatest } from '@renderer/app/links/latest'
import { useLive } from '@renderer/app/links/live'
import { main } from '@renderer/app/links/main'
import { router } from '@renderer/app/router'
import { sourceLabels } from '@renderer/components/ad-labels'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import FailureState from '@renderer/components/feedback/FailureState.vue'
import { showFailure, showToast } from '@renderer/components/feedback/toasts'
import { ownFolder } from '@renderer/engine/jobs/entries'
import type { DownloadPlan } from '@renderer/engine/jobs/plan'
import type { DownloadChoices } from '@renderer/engine/jobs/sources'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import PlanFigures from './PlanFigures.vue'

const { source } = defineProps<{ source: DownloadSource }>()
const emit = defineEmits<{ close: [] }>()

const name = shallowRef(source.name.slice(0, maxFolderNameLength))
const kind = shallowRef<'all' | 'videos' | 'images'>('all')
const quality = shallowRef<'hd' | 'sd'>('hd')
const top = shallowRef<number | null>(null)
const chosenPlatforms = shallowRef<Platform[]>(['meta'])
const starting = shallowRef(false)

const choices = computed((): DownloadChoices => ({
  only: kind.value === 'all' ? undefined : kind.value,
  quality: quality.value === 'sd' ? 'sd' : undefined,
  top: top.value ?? undefined,
  platforms: [...chosenPlatforms.value],
}))

const { answer: plan, loading, failure, load, retry } = useLatest<DownloadPlan>()
const asked = computed(() => JSON.stringify({ ...choices.value, quality: undefined }))
// A new choice can cost a request, so one that is only passed through is not planned.
const settled = refDebounced(asked, 300)
watch(settled, () => load((ticket) => engine('jobs.plan', source, choices.value, ticket)), {
  immediate: true,
})

const { state: storage } = useAsyncState(() => main('library.storage'), undefined, {
  onError: () => undefined,
})
const isOwnDestination = useLive(async () => (await ownFolder(db, source)) !== undefined)
const hasBrands = computed(() => 'brands' in source || (plan.value?.brands ?? 0) > 0)
const isStale = computed(() => loading.value || settled.value !== asked.value)
const canStart = computed(() => {
  const { checked, unseen = 0, uncounted = 0 } = plan.value ?? {}
  return (
    !isStale.value &&
    !failure.value &&
    name.value.trim() !== '' &&
    (checked?.ads ?? 0) + unseen + uncounted > 0
  )
})
const topHint = computed(() => {
  const each = (plan.value?.lists ?? 0) > 1 ? ', in each list' : ''
  return hasBrands.value ? `longest running or most popular${each}` : `from the top${each}`
})

async function start(): Promise<void> {
  if (!canStart.value || starting.value) return
  starting.value = true
  try {
    await engine('jobs.start', { ...source, name: name.value }, choices.value)
    if (router.currentRoute.value.path !== '/downloads')
      showToast({
        text: `Downloading to “${name.value.trim()}”`,
        action: { label: 'Show', run: () => router.push('/downloads') },
      })
    emit('close')
  } catch (error) {
    showFailure(error)
  }
  starting.value = false
}
</script>

<template>
  <AppDialog title="Download" :width="500" @close="emit('close')" @submit="start">
    <div class="stack figures" :class="{ stale: isStale && plan }" :aria-busy="isStale" aria-live="polite">
      <FailureState v-if="failure" :failure @retry="retry" />
      <PlanFigures v-else-if="plan" :plan :choices :storage />
      <p v-else class="row soft counting"><NSpin :size="14" />Counting the ads</p>
    </div>

    <div class="choices">
      <template v-if="!isOwnDestination">
        <label for="download-folder">Local folder</label>
        <NInput
          v-model:value="name"
          size="small"
          :maxlength="maxFolderNameLength"
          placeholder="Name"
          :input-props="{ id: 'download-folder' }"
        />
      </template>
      <template v-if="hasBrands">
        <span>Platforms</span>
        <NCheckboxGroup v-model:value="chosenPlatforms" aria-label="Platforms" class="row">
          <NCheckbox
            v-for="platform in platforms"
            :key="platform"
            :value="platform"
            :label="sourceLabels[platform]"
          />
        </NCheckboxGroup>
      </template>
      <span>Creatives</span>
      <SegmentedChoice
        v-model="kind"
        class="short"
        label="Creatives"
        :choices="{ all: 'All', videos: 'Videos', images: 'Images' }"
      />
      <template v-if="kind !== 'images'"
        ><span>Video quality</span>
        <SegmentedChoice
          v-model="quality"
          class="short"
          label="Video quality"
          :choices="{ hd: 'HD', sd: 'SD' }"
      /></template>
      <template v-if="!('links' in source)">
        <label for="download-top">How many</label>
        <div class="row">
          <NInputNumber
            v-model:value="top"
            class="top"
            size="small"
            placeholder="All"
            :min="1"
            :max="resultCap"
            :validator="Number.isInteger"
            :show-button="false"
            :input-props="{ id: 'download-top' }"
          />
          <span class="faint">{{ topHint }}</span>
        </div>
      </template>
    </div>

    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="!canStart" :loading="starting">Download</NButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.figures {
  flex: none;
  min-height: 170px;
  padding: 14px 16px;
  border-radius: var(--radius);
  background: var(--well);
}

.stale {
  opacity: 0.6;
}

.figures :deep(.empty) {
  padding: 8px;
}

.counting {
  margin: auto;
}

.choices {
  display: grid;
  grid-template-columns: 110px minmax(0, 1fr);
  gap: 10px 12px;
  align-items: center;
}

.short {
  justify-self: start;
}

.top {
  flex: none;
  width: 90px;
}
</style>
