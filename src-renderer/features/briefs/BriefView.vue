<script setup lang="ts">
import { ArrowLeft, ClipboardList, ClipboardPlus, Ellipsis, Share } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { briefLimits } from '@contract/tables/briefs'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { router } from '@renderer/app/router'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { readReferences } from '@renderer/engine/briefs/read'
import { readCards } from '@renderer/engine/library/read'
import ClipPanel from './ClipPanel.vue'
import DraftText from './DraftText.vue'
import { briefMenu, exportBrief } from './menu'
import ReferenceList from './ReferenceList.vue'

const { briefKey } = defineProps<{ briefKey: string }>()

const found = useLive(
  async (key) => {
    const [brief, references] = await Promise.all([db.briefs.get(key), readReferences(db, key)])
    const cards = await readCards(
      db,
      references.map(({ ad }) => ad),
    )
    const rows = references.flatMap((reference) =>
      cards.filter(({ ad }) => ad.key === reference.ad).map((card) => ({ reference, card })),
    )
    return { brief, rows }
  },
  () => briefKey,
)
const brief = computed(() => found.value?.brief)
const rows = computed(() => found.value?.rows ?? [])
const chosen = shallowRef<string>()
const selected = computed(
  () => rows.value.find(({ reference }) => reference.key === chosen.value) ?? rows.value[0],
)

/** Bound to the brief on show, because a field saves once more as the view goes to another. */
function saver(key: string, field: 'title' | 'notes'): (text: string) => Promise<void> {
  return (text) => engine('briefs.edit', key, { [field]: text })
}
</script>

<template>
  <div class="view">
    <ViewHeader title="Brief" :detail="brief && plural(rows.length, 'reference')">
      <template #before
        ><IconButton :icon="ArrowLeft" label="All briefs" @click="router.push('/briefs')"
      /></template>
      <template v-if="brief">
        <NButton size="small" type="primary" @click="attempt(() => exportBrief(briefKey))">
          <template #icon><Share /></template>
          Export…
        </NButton>
        <IconButton :icon="Ellipsis" label="More actions" @click="openMenu($event, briefMenu(brief))" />
      </template>
    </ViewHeader>
    <div v-if="brief" :key="brief.key" class="editor">
      <div class="page">
        <div class="sheet">
          <div class="title">
            <DraftText
              :stored="brief.title"
              :save="saver(brief.key, 'title')"
              :maxlength="briefLimits.title"
              aria-label="Title"
              placeholder="Untitled brief"
              @keydown.enter.prevent
            />
          </div>
          <div class="soft notes">
            <DraftText
              :stored="brief.notes"
              :save="saver(brief.key, 'notes')"
              :maxlength="briefLimits.text"
              aria-label="Notes"
              placeholder="What are we making? Goal, audience, length, formats…"
            />
          </div>
          <ReferenceList v-if="selected" :rows :selected="selected.reference.key" @select="chosen = $event" />
          <EmptyState
            v-else
            :icon="ClipboardPlus"
            title="No references yet"
            text="Select ads in any list and press B, or drag them to Briefs."
          >
            <NButton @click="router.push('/library')">Go to the library</NButton>
          </EmptyState>
        </div>
      </div>
      <ClipPanel v-if="selected" :key="selected.reference.key" v-bind="selected" />
    </div>
    <EmptyState v-else-if="found" :icon="ClipboardList" title="This brief has been deleted">
      <NButton @click="router.push('/briefs')">All briefs</NButton>
    </EmptyState>
  </div>
</template>

<style scoped>
.editor {
  display: flex;
  flex: 1;
  min-height: 0;
}

.sheet {
  max-width: 760px;
  margin: 0 auto;
}

.title {
  margin: 0 -8px;
  font-size: 22px;
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.25;
}

.notes {
  margin: 0 -8px 16px;
  font-size: 14px;
}
</style>
