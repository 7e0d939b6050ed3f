<script setup lang="ts">
import { BookmarkCheck, Ellipsis } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { AdAction, Target } from '@renderer/app/feature'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { inLibrary } from '@renderer/engine/library/read'
import { openMenu } from '../feedback/menu'
import { attempt } from '../feedback/toasts'
import IconButton from '../layout/IconButton.vue'
import { actionsFor, labelOf, menuFor } from './ad-actions'

const { target } = defineProps<{ target: Target }>()

const actions = computed(() => actionsFor(target).filter((action) => action.show === 'bar'))
const kept = computed(() => target.keys.length === 1 && inLibrary(target.card?.kept))
/** It has the place of the Keep button, unless that says "Kept". */
const first = computed(() => (kept.value ? undefined : actions.value[0]))

function hint(action: AdAction): string {
  const key = action.keys?.[0]
  return labelOf(action, target) + (key ? ` (${shortcutLabel(key)})` : '')
}

function run(action: AdAction): void {
  attempt(() => action.run(target))
}
</script>

<template>
  <div class="row buttons">
    <span v-if="kept" class="row kept" title="In your library"><BookmarkCheck />Kept</span>
    <NButton
      v-if="first"
      size="small"
      :type="first.order < 100 ? 'primary' : 'default'"
      :title="hint(first)"
      @click="run(first)"
    >
      <template #icon><component :is="first.icon" /></template>
      {{ labelOf(first, target) }}
    </NButton>
    <span class="grow" />
    <IconButton
      v-for="action in actions.slice(first ? 1 : 0)"
      :key="action.order"
      :icon="action.icon"
      :label="hint(action)"
      @click="run(action)"
    />
    <IconButton :icon="Ellipsis" label="More actions" @click="openMenu($event, menuFor(target))" />
  </div>
</template>

<style scoped>
.buttons {
  gap: 2px;
}

.kept {
  flex: none;
  gap: 5px;
  height: 28px;
  padding: 0 10px 0 8px;
  border-radius: 7px;
  background: var(--accent-wash);
  color: var(--accent-text);
  font-weight: 500;
}
</style>
