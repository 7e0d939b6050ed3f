<script setup lang="ts">
import { CircleCheck } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, useTemplateRef, watch, type ComponentPublicInstance } from 'vue'
import type { Container, ExportResult } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import { main } from '@renderer/app/links/main'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt, showToast } from '@renderer/components/feedback/toasts'
import { fileSize, plural, timeSpan, wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import MissingAds from './MissingAds.vue'
import { adviceOn } from './missing'
import { useExportRun } from './run'
import { useSurvey } from './survey'

/** Any export's dialog: the choices in the slot, then the progress, then the result. */
const { keys, write, blocked } = defineProps<{
  title: string
  keys: readonly AdKey[]
  write: () => Promise<ExportResult>
  /** The choices cannot be used as they are. */
  blocked?: boolean
  withoutMedia?: boolean
}>()
const to = defineModel<Container>('to', { required: true })
const emit = defineEmits<{ close: [] }>()

const survey = useSurvey(keys)
const { running, progress, secondsLeft, result, problem, start, cancel } = useExportRun()

const advice = computed(() => adviceOn(result.value?.missing ?? [], survey.value?.lacking))

// Each step replaces the field or button that had the focus.
const primary = useTemplateRef<ComponentPublicInstance>('primary')
watch(
  [running, result],
  () => {
    if (!running.value) (primary.value?.$el as HTMLElement | undefined)?.focus()
  },
  { flush: 'post' },
)

function submit(): void {
  if (result.value) emit('close')
  else if (!blocked) void start(write)
}

function stop(): void {
  cancel()
  if (to.value === 'folder')
    showToast({ text: 'Export cancelled. The files that were finished stay in the folder.' })
}

/** A stray click beside the dialog must not end a long export. */
function close(): void {
  if (!progress.value) emit('close')
}
</script>

<template>
  <AppDialog :title :width="580" @close="close" @submit="submit">
    <template v-if="result">
      <div class="row done" role="status">
        <CircleCheck />
        <div class="grow">
          <strong v-if="result.written > 0">
            Exported {{ plural(result.written, 'file') }}, {{ fileSize(result.bytes) }}
          </strong>
          <strong v-else>Nothing new to export</strong>
          <p v-if="result.already > 0" class="soft">
            {{ plural(result.already, 'file was', 'files were') }} there already.
          </p>
          <p class="faint selectable">{{ result.path }}</p>
        </div>
      </div>
      <MissingAds
        v-if="result.missing.length > 0"
        :keys="result.missing"
        :listed="50"
        :text="advice.text"
        :downloadable="advice.next === 'download'"
      />
      <MissingAds
        v-if="result.lost.length > 0"
        :keys="result.lost"
        :listed="50"
        :text="`Files of ${plural(result.lost.length, 'ad')} are gone from your library’s folder, or damaged. Press Check library in Settings, then export again.`"
        :downloadable="false"
      />
    </template>
    <div v-else-if="progress" class="stack progress">
      <ProgressBar :value="progress.done / progress.total" label="Export" />
      <p class="row soft">
        <span class="grow">{{ wholeNumber(progress.done) }} of {{ plural(progress.total, 'ad') }}</span>
        <span v-if="secondsLeft !== undefined">About {{ timeSpan(secondsLeft) }} left</span>
      </p>
    </div>
    <template v-else>
      <div class="row">
        <slot name="name" />
        <SegmentedChoice v-model="to" label="Export as" :choices="{ folder: 'Folder', zip: 'ZIP' }" />
      </div>
      <slot />
      <MissingAds
        v-if="survey?.lacking.length && !withoutMedia"
        :keys="survey.lacking"
        :text="`${plural(survey.lacking.length, 'ad is', 'ads are')} not on this computer yet.`"
        downloadable
      />
      <p v-if="problem" class="problem selectable" role="alert">{{ problem }}</p>
    </template>

    <template #actions>
      <template v-if="result">
        <NButton v-if="advice.next" @click="result = undefined">Export again</NButton>
        <span class="grow" />
        <NButton @click="attempt(() => main('export.reveal'))">Show in folder</NButton>
        <NButton ref="primary" type="primary" attr-type="submit">Done</NButton>
      </template>
      <NButton v-else-if="progress" @click="stop">Cancel</NButton>
      <template v-else>
        <span class="grow faint">{{
          survey?.bytes && !withoutMedia ? `${fileSize(survey.bytes)} of media` : ''
        }}</span>
        <NButton @click="emit('close')">Cancel</NButton>
        <NButton ref="primary" type="primary" attr-type="submit" :disabled="blocked" :loading="running"
          >Export…</NButton
        >
      </template>
    </template>
  </AppDialog>
</template>

<style scoped>
.done {
  gap: 12px;
  align-items: start;
  padding: 6px 0;
}

.done .lucide {
  width: 22px;
  height: 22px;
  color: var(--good);
}

.progress {
  padding: 14px 0 4px;
  font-variant-numeric: tabular-nums;
}

.problem {
  color: var(--bad);
}
</style>
