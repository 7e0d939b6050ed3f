<script setup lang="ts">
import { Tag } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { dragged } from '@renderer/components/browser/drag'
import { openMenu } from '@renderer/components/feedback/menu'
import { wholeNumber } from '@renderer/components/format'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import SidebarSection from '@renderer/components/layout/SidebarSection.vue'
import { useTagCounts } from './tag-counts'
import { addTags, byName, tagMenu, tagPath } from './tag-edits'

const counts = useTagCounts()
const limit = shallowRef(30)
const over = shallowRef<string>()

/** The most used, by name. */
const shown = computed(() =>
  [...counts.value]
    .sort((a, b) => b[1] - a[1])
    .slice(0, limit.value)
    .sort((a, b) => byName(a[0], b[0])),
)

function hover(event: DragEvent, tag: string): void {
  if (!dragged.value) return
  event.preventDefault()
  over.value = tag
}

async function drop(tag: string): Promise<void> {
  over.value = undefined
  if (dragged.value) await addTags(dragged.value.keys, [tag])
}
</script>

<template>
  <SidebarSection v-if="counts.size > 0" title="Tags">
    <SidebarLink
      v-for="[tag, count] in shown"
      :key="tag"
      :to="tagPath(tag)"
      :icon="Tag"
      :label="tag"
      :count
      :dropping="over === tag"
      @contextmenu="openMenu($event, tagMenu(tag))"
      @dragover="hover($event, tag)"
      @dragleave="over = undefined"
      @drop="drop(tag)"
    />
    <button v-if="counts.size > limit" class="faint more" @click="limit += 200">
      {{ wholeNumber(counts.size - limit) }} more…
    </button>
  </SidebarSection>
</template>

<style scoped>
.more {
  height: 28px;
  padding: 0 8px 0 32px;
}
</style>
