<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { db, engine } from '@renderer/app/links/engine'
import { titleOf } from '@renderer/components/ad-labels'
import { confirm } from '@renderer/components/feedback/dialogs'
import { attempt } from '@renderer/components/feedback/toasts'
import { wholeNumber } from '@renderer/components/format'
import type { ChangeGroup } from '@renderer/engine/folders/sync/standing'
import { rename } from './folder-menu'
import { useFolders } from './store'
import { brandLabel, describeChange, reasonFor, timeLeft } from './wording'

const { group } = defineProps<{ group: ChangeGroup }>()

const shownItems = 50
const folders = useFolders()
const items = shallowRef<string[]>([])
const isRefusedDeletion = computed(() => group.action === 'delete' && group.hold?.obstacle === 'refused')

/** What can be done about the obstacle, if anything can here. */
const remedy = computed((): { label: string; run: () => unknown } | undefined => {
  const { hold, id, folder, name } = group
  if (!hold || isRefusedDeletion.value || ['other-account', 'folder', 'move'].includes(hold.obstacle))
    return undefined
  if (hold.refused?.code === 'swipe_folder_name_taken')
    return { label: 'Rename…', run: () => rename({ key: folder, name }) }
  const label = group.action === 'delete' ? 'Delete' : hold.obstacle === 'foreign' ? 'Send' : 'Retry'
  return { label, run: () => engine('sync.retry', id) }
})

async function discard(): Promise<void> {
  const stays = group.kind === 'ads' ? ' Ads stay in your library.' : ''
  const question = { title: 'Discard this change?', action: 'Discard', danger: true }
  const text = `${describeChange(group)}: this is taken back here too.${stays}`
  if (group.action !== 'add' || (await confirm({ ...question, text }))) await engine('sync.discard', group.id)
}

async function listItems(): Promise<void> {
  const keys = await engine('sync.itemsOf', group.id, shownItems)
  items.value =
    group.kind === 'ads'
      ? (await db.ads.bulkGet(keys)).flatMap((ad) => (ad ? [titleOf(ad)] : []))
      : keys.map(brandLabel)
}
</script>

<template>
  <li class="row change">
    <div class="grow">
      <details v-if="group.action === 'add' || group.action === 'remove'" @toggle="attempt(listItems)">
        <summary>{{ describeChange(group) }}</summary>
        <p v-for="(item, index) in items" :key="index" class="soft truncate item">{{ item }}</p>
        <p v-if="group.count > shownItems" class="faint item">
          and {{ wholeNumber(group.count - shownItems) }} more
        </p>
      </details>
      <p v-else class="title">{{ describeChange(group) }}</p>
      <p class="faint">
        {{
          group.hold
            ? reasonFor(group.hold, group.kind, group.action)
            : timeLeft(group.seconds, folders.standstill)
        }}
      </p>
    </div>
    <NButton v-if="remedy" size="small" @click="attempt(remedy.run)">{{ remedy.label }}</NButton>
    <NButton size="small" quaternary @click="attempt(discard)">{{
      isRefusedDeletion ? 'Dismiss' : 'Discard'
    }}</NButton>
  </li>
</template>

<style scoped>
.change {
  align-items: start;
  padding: 10px 0;
  border-bottom: 1px solid var(--line);
}

.change:last-child {
  border: 0;
}

summary,
.title {
  font-weight: 500;
  overflow-wrap: anywhere;
}

summary {
  cursor: pointer;
}

.item {
  padding-left: 14px;
}
</style>
