<script setup lang="ts">
import { ClipboardList, Plus } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { briefLimits } from '@contract/tables/briefs'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { plural } from '@renderer/components/format'
import { readBriefs } from '@renderer/engine/briefs/read'
import type { BriefChoice } from './start'

defineProps<{ count: number }>()
const emit = defineEmits<{ close: [choice?: BriefChoice] }>()

const briefs = useLive(() => readBriefs(db))
const typed = shallowRef('')
const active = shallowRef(0)
watch(typed, () => (active.value = 0))

const choices = computed((): BriefChoice[] => {
  if (!briefs.value) return []
  const title = typed.value.trim()
  const found = briefs.value.filter((brief) => brief.title.toLowerCase().includes(title.toLowerCase()))
  const taken = found.some((brief) => brief.title.toLowerCase() === title.toLowerCase())
  return title && !taken ? [...found, { title }] : found
})

function move(by: number): void {
  active.value = Math.max(0, Math.min(choices.value.length - 1, active.value + by))
  document.getElementById(`brief-choice-${active.value}`)?.scrollIntoView({ block: 'nearest' })
}

function choose(at: number): void {
  if (choices.value[at]) emit('close', choices.value[at])
}
</script>

<template>
  <AppDialog :title="`Add ${plural(count, 'ad')} to a brief`" @close="emit('close')" @submit="choose(active)">
    <NInput
      v-model:value="typed"
      :maxlength="briefLimits.title"
      placeholder="Find a brief, or name a new one"
      :input-props="{
        role: 'combobox',
        'aria-label': 'Brief',
        'aria-expanded': choices.length > 0,
        'aria-controls': 'brief-choices',
        'aria-activedescendant': choices.length > 0 ? `brief-choice-${active}` : undefined,
      }"
      @keydown.down.prevent="move(1)"
      @keydown.up.prevent="move(-1)"
    />
    <ul v-show="choices.length > 0" id="brief-choices" role="listbox" aria-label="Briefs">
      <li
        v-for="({ key, title }, at) in choices"
        :id="`brief-choice-${at}`"
        :key="key ?? ''"
        class="row"
        role="option"
        :aria-selected="at === active"
        @pointermove="active = at"
        @click="choose(at)"
      >
        <component :is="key ? ClipboardList : Plus" />
        <span class="truncate">{{ key ? title : `New brief “${title}”` }}</span>
      </li>
    </ul>
    <p class="faint">Ads in a brief are kept in your library.</p>
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 256px;
  padding: 0;
  overflow: auto;
}

li {
  height: 32px;
  padding: 0 8px;
  border-radius: 7px;
  cursor: pointer;
}

li[aria-selected='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}
</style>
