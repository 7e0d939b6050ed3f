<script setup lang="ts">
import { computed } from 'vue'
import type { Folder } from '@contract/tables/folders'
import { useItemStanding } from './open-folder'
import { useFolders } from './store'
import { itemLook } from './wording'

/** With `onCard` it lies over a picture, where an item that needs no attention gets only its icon. */
const { folder, item } = defineProps<{ folder: Folder; item: string; onCard?: boolean }>()

const folders = useFolders()
const standing = useItemStanding(
  () => folder.key,
  () => item,
)
const look = computed(() => standing.value && itemLook(standing.value, folder.kind, folders.standstill))
const isSettled = computed(() => standing.value?.state === 'synced' || standing.value?.state === 'view-only')
</script>

<template>
  <span
    v-if="look && standing?.state !== 'local'"
    class="row faint item-state"
    :class="[look.tone, { onCard }]"
    :title="look.text"
    :data-state="standing?.state"
  >
    <component :is="look.icon" /><template v-if="!(onCard && isSettled)">{{ look.label }}</template>
  </span>
</template>

<style scoped>
.item-state {
  flex: none;
  gap: 4px;
  white-space: nowrap;
}

.lucide {
  width: 13px;
  height: 13px;
}

.warn {
  color: var(--warn);
}

.onCard {
  position: absolute;
  right: 8px;
  bottom: 8px;
  height: 22px;
  padding: 0 6px;
  border-radius: 6px;
  background: rgb(14 14 18 / 76%);
  color: #fff;
  font-size: 11px;
  font-weight: 600;
}

.onCard.warn {
  color: #ffd27a;
}
</style>
