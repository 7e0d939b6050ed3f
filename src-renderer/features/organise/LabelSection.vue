<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import { rowsOfAd, type Card } from '@renderer/engine/library/read'
import { rate } from './rate'
import { unwritten } from './shown-at-once'
import StarRow from './StarRow.vue'
import { byName, pickTags, removeTag, tagPath } from './tags/tag-edits'

const { card } = defineProps<{ card: Card }>()

// Loaded ahead, or the first letters typed after T or N would reach the list as keys of their own.
void import('./tags/TagDialog.vue')
void import('./notes/NoteDialog.vue')

const keys = computed(() => [card.ad.key])
const taggings = useLive(
  (key) => rowsOfAd(db.tags, key),
  () => card.ad.key,
)

const labels = computed(() => {
  const tags = new Set(taggings.value?.map(({ tag }) => tag))
  let { stars } = card
  for (const edit of unwritten.value.filter((each) => each.keys.includes(card.ad.key))) {
    if ('stars' in edit) stars = edit.stars
    else for (const tag of edit.tags) tags[edit.linked ? 'add' : 'delete'](tag)
  }
  return { stars, tags: [...tags].sort(byName) }
})
</script>

<template>
  <InspectorSection title="Tags and rating">
    <template #actions><StarRow :stars="labels.stars" @rate="rate(keys, $event)" /></template>
    <div class="row tags">
      <span v-for="tag in labels.tags" :key="tag" class="row chip">
        <RouterLink class="truncate" :to="tagPath(tag)" draggable="false">{{ tag }}</RouterLink>
        <button :aria-label="`Remove tag ${tag}`" title="Remove" @click="removeTag(keys, tag)"><X /></button>
      </span>
      <button class="row chip add" title="Add a tag (T)" @click="pickTags(keys)"><Plus />Add tag</button>
    </div>
  </InspectorSection>
</template>

<style scoped>
.tags {
  flex-wrap: wrap;
  gap: 6px;
}

.chip {
  gap: 0;
  height: 24px;
  padding-left: 9px;
  border-radius: 12px;
  background: var(--accent-wash);
  color: var(--accent-text);
  font-size: 12px;
  font-weight: 500;
}

.chip > button {
  display: grid;
  flex: none;
  place-items: center;
  width: 24px;
  height: 24px;
  border-radius: inherit;
}

.lucide {
  width: 12px;
  height: 12px;
}

.add {
  gap: 3px;
  padding: 0 9px 0 7px;
  border: 1px dashed var(--line-strong);
  background: none;
  color: var(--text-soft);
}

.add:hover {
  background: var(--hover);
}
</style>
