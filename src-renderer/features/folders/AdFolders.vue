<script setup lang="ts">
import { Folder, Plus, X } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { attempt } from '@renderer/components/feedback/toasts'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { inLibrary, type Card } from '@renderer/engine/library/read'
import { pickFolderFor, removeFrom } from './filing'
import ItemState from './ItemState.vue'
import { useFolders } from './store'

const { card } = defineProps<{ card: Card }>()

const folders = useFolders()
const members = useLive(
  (item) => db.members.where({ item }).toArray(),
  () => card.ad.key,
)
const holding = computed(() =>
  folders.ofKind('ads').filter(({ key }) => members.value?.some(({ folder }) => folder === key)),
)
</script>

<template>
  <InspectorSection v-if="inLibrary(card.kept) && holding.length > 0" title="Folders">
    <template #actions>
      <IconButton
        class="tight"
        :icon="Plus"
        label="Add to another folder"
        @click="attempt(() => pickFolderFor('ads', [card.ad.key]))"
      />
    </template>
    <div v-for="folder in holding" :key="folder.key" class="row">
      <Folder class="soft" />
      <RouterLink class="grow truncate name" :to="`/folders/${folder.key}`">{{ folder.name }}</RouterLink>
      <ItemState :folder :item="card.ad.key" />
      <IconButton
        class="tight"
        :icon="X"
        :label="`Remove from ${folder.name}`"
        @click="attempt(() => removeFrom(folder.key, [card.ad.key]))"
      />
    </div>
  </InspectorSection>
</template>

<style scoped>
.name {
  color: var(--text);
}

.name:hover {
  text-decoration: underline;
}

.tight {
  margin: -4px -6px -4px 0;
}
</style>
