<script setup lang="ts">
import { ClipboardList, Plus } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { briefLimits } from '@contract/tables/briefs'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import ChoiceList from '@renderer/components/choices/ChoiceList.vue'
import { useCursor } from '@renderer/components/choices/cursor'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { plural } from '@renderer/components/format'
import { readBriefs } from '@renderer/engine/briefs/read'
import type { BriefChoice } from './start'

defineProps<{ count: number }>()
const emit = defineEmits<{ close: [choice?: BriefChoice] }>()

const briefs = useLive(() => readBriefs(db))
const typed = shallowRef('')

const choices = computed((): BriefChoice[] => {
  if (!briefs.value) return []
  const title = typed.value.trim()
  const found = briefs.value.filter((brief) => brief.title.toLowerCase().includes(title.toLowerCase()))
  const taken = found.some((brief) => brief.title.toLowerCase() === title.toLowerCase())
  return title && !taken ? [...found, { title }] : found
})

const choose = (choice: BriefChoice): void => emit('close', choice)
const { id, active, field } = useCursor({ label: 'Brief', typed, choices: () => choices.value, choose })
</script>

<template>
  <AppDialog :title="`Add ${plural(count, 'ad')} to a brief`" @close="emit('close')">
    <NInput
      v-model:value="typed"
      :maxlength="briefLimits.title"
      placeholder="Find a brief, or name a new one"
      :input-props="field"
    />
    <ChoiceList
      :id
      v-slot="{ choice: { key, title } }"
      v-model="active"
      label="Briefs"
      :choices
      @choose="choose"
    >
      <component :is="key ? ClipboardList : Plus" />
      <span class="truncate">{{ key ? title : `New brief “${title}”` }}</span>
    </ChoiceList>
    <p class="faint">Ads in a brief are kept in your library.</p>
  </AppDialog>
</template>
