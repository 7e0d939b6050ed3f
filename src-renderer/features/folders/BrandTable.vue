<script setup lang="ts">
import { Copy, Crosshair, Ellipsis, FolderInput, FolderMinus, Radar } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { Folder } from '@contract/tables/folders'
import { isCovered, pressed } from '@renderer/app/shortcuts'
import { openMenu, type MenuItem } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import { wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import BrandAvatar from '../brands/BrandAvatar.vue'
import { brandFigures } from '../brands/figures'
import { brandPath } from '../brands/path'
import { watchBrands } from '../watch/start'
import { draggedBrands } from './brand-drag'
import type { BrandRow } from './brand-rows'
import { pickFolderFor, removeFrom } from './filing'
import ItemState from './ItemState.vue'

const { folder, rows } = defineProps<{ folder: Folder; rows: BrandRow[] }>()

const ticked = shallowRef<string[]>([])
const selected = computed(() => {
  const wanted = new Set(ticked.value)
  return rows.map(({ item }) => item).filter((item) => wanted.has(item))
})
const withRow = (item: string): string[] => (selected.value.includes(item) ? selected.value : [item])
const figures = ['Monthly visits', 'Active ads', 'Est. EU spend']

function actionsOn(items: string[]): MenuItem[] {
  const { key, kind } = folder
  const chosen = new Set(items)
  const brandIds = rows.flatMap(({ item, brandId }) => (brandId && chosen.has(item) ? [brandId] : []))
  return [
    { label: 'Copy to…', icon: Copy, shortcut: 'F', run: () => pickFolderFor(kind, items) },
    { label: 'Move to…', icon: FolderInput, shortcut: 'M', run: () => pickFolderFor(kind, items, key) },
    ...(brandIds.length > 0 ? [{ label: 'Watch', icon: Radar, run: () => watchBrands(brandIds) }] : []),
    ...(kind === 'brands' && brandIds.length > 0
      ? [{ label: 'Track…', icon: Crosshair, run: () => pickFolderFor('spectre', brandIds) }]
      : []),
    { label: 'Remove', icon: FolderMinus, shortcut: 'Delete', group: 1, run: () => removeFrom(key, items) },
  ]
}

function tickAll(all: boolean): void {
  ticked.value = all ? rows.map(({ item }) => item) : []
}

useEventListener('keydown', (event) => {
  if (event.defaultPrevented || isCovered()) return
  const action = actionsOn(selected.value).find(({ shortcut }) => shortcut && pressed(event, shortcut))
  if (pressed(event, 'Mod+A') || pressed(event, 'Escape')) tickAll(event.key !== 'Escape')
  else if (action && selected.value.length > 0) attempt(action.run)
  else return
  event.preventDefault()
})
</script>

<template>
  <div class="list">
    <table>
      <thead>
        <tr class="faint">
          <th class="narrow">
            <input
              type="checkbox"
              aria-label="Select all"
              :checked="selected.length === rows.length"
              @change="tickAll(selected.length < rows.length)"
            />
          </th>
          <th class="name">Brand</th>
          <th>Niche</th>
          <th v-for="heading in figures" :key="heading" class="figure">{{ heading }}</th>
          <th class="state">Sync</th>
          <td class="narrow" />
        </tr>
      </thead>
      <tbody>
        <tr
          v-for="{ item, name, brand, brandId, note } in rows"
          :key="item"
          draggable="true"
          @dragstart="draggedBrands = { folder: folder.key, items: withRow(item) }"
          @dragend="draggedBrands = undefined"
          @contextmenu="openMenu($event, actionsOn(withRow(item)))"
        >
          <td><input v-model="ticked" type="checkbox" :value="item" :aria-label="`Select ${name}`" /></td>
          <td>
            <div class="row">
              <BrandAvatar :brand-id="brandId ?? '?'" :size="28" />
              <div class="grow truncate">
                <RouterLink v-if="brandId" :to="brandPath(brandId)" draggable="false">{{ name }}</RouterLink>
                <span v-else class="soft">{{ name }}</span>
                <p v-if="brand && brand.id !== name" class="faint truncate">{{ brand.id }}</p>
              </div>
            </div>
          </td>
          <td v-if="note" colspan="4" class="faint">{{ note }}</td>
          <template v-else>
            <td class="soft">{{ brand?.niche ?? '–' }}</td>
            <td v-for="heading in figures" :key="heading" class="figure">
              {{ (brand && brandFigures[heading]?.(brand)) ?? '–' }}
            </td>
          </template>
          <td class="state"><ItemState :folder :item /></td>
          <td>
            <IconButton
              :icon="Ellipsis"
              :label="`Actions for ${name}`"
              @click="openMenu($event, actionsOn(withRow(item)))"
            />
          </td>
        </tr>
      </tbody>
    </table>
  </div>
  <div v-if="selected.length > 0" class="row bar" role="toolbar" aria-label="Selected brands">
    <strong class="grow">{{ wholeNumber(selected.length) }} selected</strong>
    <NButton
      v-for="action in actionsOn(selected)"
      :key="action.label"
      size="small"
      @click="attempt(action.run)"
      >{{ action.label }}</NButton
    >
  </div>
</template>

<style scoped>
.list {
  flex: 1;
  overflow: auto;
}

table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}

th,
td {
  padding: 0 8px;
  border-bottom: 1px solid var(--line);
  text-align: left;
}

th {
  height: 34px;
  font-weight: 500;
}

tr > :first-child {
  padding-left: var(--gutter);
}

tbody tr {
  height: 52px;
}

tbody tr:hover {
  background: var(--well);
}

tbody tr:has(:checked) {
  background: var(--accent-wash);
}

a {
  color: var(--text);
  font-weight: 600;
}

a:hover {
  text-decoration: underline;
}

input {
  display: block;
  margin: 0;
  accent-color: var(--accent);
}

.narrow {
  width: 46px;
}

.name {
  width: 22%;
}

.figure {
  width: 108px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.state {
  width: 112px;
  padding-left: 16px;
}

.bar {
  padding: 10px var(--gutter);
  border-top: 1px solid var(--line);
}
</style>
