<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { Folder } from '@contract/tables/folders'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import { inLibrary, readCards } from '@renderer/engine/library/read'
import { brandPath } from '../brands/path'
import { readBrandRows } from './brand-rows'
import { useFolderCounts } from './counts'
import FolderTools from './FolderTools.vue'
import { countOf, kinds } from './wording'

const { folder } = defineProps<{ folder: Folder }>()

const previews = 12
const countIn = useFolderCounts()
const brands = useLive(async () =>
  folder.kind === 'ads' ? [] : (await readBrandRows(folder)).slice(0, previews),
)
const cards = useLive(async () => {
  const members = await db.members.where({ folder: folder.key }).limit(previews).toArray()
  return (
    await readCards(
      db,
      members.map(({ item }) => item),
    )
  ).filter(({ kept }) => inLibrary(kept))
})
</script>

<template>
  <section class="stack panel" :aria-label="folder.name">
    <div class="row">
      <component :is="kinds[folder.kind].icon" class="soft" />
      <h2 class="truncate">
        <RouterLink :to="`/folders/${folder.key}`">{{ folder.name }}</RouterLink>
      </h2>
      <span class="grow faint">{{ countOf(folder.kind, countIn(folder) ?? 0) }}</span>
      <FolderTools :folder />
    </div>
    <RouterLink
      v-if="cards?.length"
      class="strip"
      :to="`/folders/${folder.key}`"
      :aria-label="`Open ${folder.name}`"
    >
      <span v-for="{ ad, picture } in cards" :key="ad.key" class="picture"
        ><AdPicture :media-key="ad.key" :version="picture?.hash"
      /></span>
    </RouterLink>
    <div v-else-if="brands?.length" class="row brands">
      <component
        :is="brandId ? RouterLink : 'span'"
        v-for="{ item, name, brandId } in brands"
        :key="item"
        class="brand"
        :to="brandId && brandPath(brandId)"
      >
        {{ name }}
      </component>
    </div>
  </section>
</template>

<style scoped>
a {
  color: var(--text);
}

h2 a:hover {
  text-decoration: underline;
}

/* One row, with as many pictures as fit. */
.strip {
  display: grid;
  grid-template: 168px / repeat(auto-fill, minmax(124px, 1fr));
  grid-auto-rows: 0;
  gap: 0 8px;
  overflow: hidden;
}

.picture {
  position: relative;
  overflow: hidden;
  border-radius: 8px;
  background: var(--well);
}

.brands {
  flex-wrap: wrap;
}

.brand {
  padding: 4px 10px;
  border: 1px solid var(--line);
  border-radius: 99px;
}

a.brand:hover {
  background: var(--hover);
}
</style>
