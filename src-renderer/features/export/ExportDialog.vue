<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import { NCheckbox, NCheckboxGroup, NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import {
  exportLimits,
  type ExportChoices,
  type ExportPart,
  type ExportResult,
} from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { plural } from '@renderer/components/format'
import ExportSteps from './ExportSteps.vue'
import TemplateField from './TemplateField.vue'

const {
  keys,
  name: offeredName,
  within,
} = defineProps<{ keys: readonly AdKey[]; name: string; within: string[] }>()
const emit = defineEmits<{ close: [] }>()

const parts: Record<ExportPart, string> = {
  media: 'Videos and pictures',
  covers: 'Video covers',
  attachments: 'Your attachments',
  transcripts: 'Transcripts (SRT)',
  csv: 'Spreadsheet (CSV)',
  json: 'All data (JSON)',
}

const name = shallowRef(offeredName.slice(0, exportLimits.name))
const choices = useLocalStorage<Omit<ExportChoices, 'name'>>('export', {
  to: 'folder',
  template: '{brand} {date} {headline} {id}',
  include: ['media', 'attachments', 'transcripts', 'csv', 'json'],
})
const templateUsable = shallowRef(true)
const blocked = computed(
  () => !templateUsable.value || !name.value.trim() || choices.value.include.length === 0,
)

function write(): Promise<ExportResult> {
  const { to, template, include } = choices.value
  return engine('export.ads', keys, { name: name.value.trim(), to, template, include: [...include] }, [
    ...within,
  ])
}
</script>

<template>
  <ExportSteps
    v-model:to="choices.to"
    :title="`Export ${plural(keys.length, 'ad')}`"
    :keys
    :write
    :blocked
    :without-media="!choices.include.includes('media')"
    @close="emit('close')"
  >
    <template #name>
      <NInput
        v-model:value="name"
        class="grow"
        :maxlength="exportLimits.name"
        placeholder="Name"
        :input-props="{ 'aria-label': 'Name of the export' }"
      />
    </template>
    <TemplateField v-model="choices.template" :keys :within @checked="templateUsable = $event" />
    <NCheckboxGroup v-model:value="choices.include" class="parts" aria-label="Include">
      <span class="faint heading">Include</span>
      <NCheckbox v-for="(label, part) in parts" :key="part" :value="part" :label />
    </NCheckboxGroup>
    <p class="faint">
      {{
        choices.to === 'folder'
          ? 'Nothing is overwritten. Exporting to the same place again adds only what is new.'
          : 'Nothing is overwritten. If the name is taken, the new ZIP gets a number.'
      }}
    </p>
  </ExportSteps>
</template>

<style scoped>
.parts {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 6px;
}

.heading {
  grid-column: 1 / -1;
}
</style>
