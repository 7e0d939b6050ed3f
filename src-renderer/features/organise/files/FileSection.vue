<script setup lang="ts">
import { Captions, Ellipsis, ExternalLink, Film, FolderOpen, Paperclip, Trash2 } from '@lucide/vue'
import { watchThrottled } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { shallowRef, watchEffect } from 'vue'
import { mediaPath } from '@contract/media-path'
import type { DownloadProblem } from '@contract/operations/downloads'
import type { KeptFile } from '@contract/tables/library'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { confirm, openDialog } from '@renderer/components/feedback/dialogs'
import { openMenu, type MenuItem } from '@renderer/components/feedback/menu'
import { fileSize } from '@renderer/components/format'
import InspectorSection from '@renderer/components/inspector/InspectorSection.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { rowsOfAd, type Card } from '@renderer/engine/library/read'
import { isRemovable } from '@renderer/engine/organise/own-files'
import { byName } from '../tags/tag-edits'
import { fileName } from './file-name'
import { inspected, pickAndAttach } from './intake'

const { card } = defineProps<{ card: Card }>()

watchEffect((onCleanup) => {
  const shown = (inspected.value = card)
  onCleanup(() => {
    if (inspected.value === shown) inspected.value = undefined
  })
})

const isAttachment = ({ role }: KeptFile): boolean => role.startsWith('attachment-')
const files = useLive(
  async (ad) =>
    (await rowsOfAd(db.files, ad)).sort(
      (a, b) => Number(isAttachment(a)) - Number(isAttachment(b)) || byName(a.path, b.path),
    ),
  () => card.ad.key,
)

const session = useSession()
const problems = shallowRef<DownloadProblem[]>([])
watchThrottled(
  [() => card.ad.key, () => card.kept, () => session.downloads],
  async () => (problems.value = card.kept ? await main('downloads.problems', { keys: [card.ad.key] }) : []),
  { immediate: true, throttle: 500 },
)

function nameOf(file: KeptFile): string {
  // A file's name ends in its ad's id and part of its hash.
  if (isAttachment(file))
    return fileName(file.path)
      .replace(` ${card.ad.id} `, ' ')
      .replace(/ \w{8}\.\w+$/, '')
  if (file.role === 'picture') return card.ad.format === 'video' ? 'Cover' : 'Picture'
  return file.role === 'video' ? 'Video' : 'Transcript'
}

function factsOf({ path, width, height, size }: KeptFile): string {
  const kind = path.slice(path.lastIndexOf('.') + 1).toUpperCase()
  return [kind, width && height && `${width} × ${height}`, fileSize(size)].filter(Boolean).join(' · ')
}

const open = ({ ad, role }: KeptFile): Promise<unknown> => main('shell.openFile', { key: ad, role })

function view(file: KeptFile): Promise<unknown> {
  return file.role === 'transcript' ? open(file) : openDialog(import('./FileDialog.vue'), { file })
}

async function remove(file: KeptFile): Promise<void> {
  const text = `The library’s copy of “${nameOf(file)}” is deleted. This cannot be undone.`
  if (await confirm({ title: 'Remove this attachment?', text, action: 'Remove', danger: true }))
    await engine('files.remove', file.key)
}

function menuOf(file: KeptFile): MenuItem[] {
  const reveal = (): Promise<unknown> => main('shell.revealFile', { key: file.ad, role: file.role })
  return [
    { label: 'Open in another app', icon: ExternalLink, run: () => open(file) },
    { label: 'Show in folder', icon: FolderOpen, run: reveal },
    ...(isRemovable(file)
      ? [{ label: 'Remove attachment', icon: Trash2, group: 1, run: () => remove(file) }]
      : []),
  ]
}
</script>

<template>
  <InspectorSection title="Files">
    <template #actions>
      <IconButton class="add" :icon="Paperclip" label="Attach files" @click="pickAndAttach(card.ad.key)" />
    </template>
    <div v-for="file in files" :key="file.key" class="row" @contextmenu="openMenu($event, menuOf(file))">
      <button class="row grow file" @click="view(file)">
        <span class="thumb">
          <img
            v-if="file.type.startsWith('image/')"
            :src="mediaPath(file.ad, file.role === 'picture' ? 'preview' : file.role)"
            alt=""
            loading="lazy"
            draggable="false"
          />
          <component :is="file.role === 'transcript' ? Captions : Film" v-else />
        </span>
        <span class="grow">
          <span class="truncate line">{{ nameOf(file) }}</span>
          <span class="truncate line faint">{{ factsOf(file) }}</span>
        </span>
      </button>
      <IconButton
        :icon="Ellipsis"
        :label="`Actions for ${nameOf(file)}`"
        @click="openMenu($event, menuOf(file))"
      />
    </div>
    <div v-for="{ role, kind, message } in problems" :key="role" class="row problem" :class="kind">
      <p class="grow">
        <strong>No {{ role }}{{ kind === 'deferred' ? ' yet' : '' }}.</strong> {{ message }}
      </p>
      <NButton v-if="kind === 'failed'" size="small" @click="engine('files.fetch', [card.ad.key])"
        >Retry</NButton
      >
    </div>
    <p v-if="files?.length === 0 && problems.length === 0" class="faint">
      {{ card.kept ? 'Nothing on disk yet.' : 'Keep the ad to have its files on disk.' }}
    </p>
  </InspectorSection>
</template>

<style scoped>
.add {
  margin: -5px 0;
}

.file {
  gap: 10px;
  border-radius: 6px;
}

.line {
  display: block;
}

.thumb {
  display: grid;
  flex: none;
  place-items: center;
  width: 36px;
  height: 36px;
  overflow: hidden;
  border-radius: 6px;
  background: var(--well);
  color: var(--text-faint);
}

img {
  width: 36px;
  height: 36px;
  object-fit: cover;
}

.problem {
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--well);
  color: var(--text-soft);
  font-size: 12px;
}

.failed strong {
  color: var(--bad);
}
</style>
