<script setup lang="ts">
import { ImagePlus, Paperclip } from '@lucide/vue'
import { computedAsync, useEventListener } from '@vueuse/core'
import { shallowRef } from 'vue'
import { db } from '@renderer/app/links/engine'
import { bridge, onMain } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { titleOf } from '@renderer/components/ad-labels'
import { dialogs } from '@renderer/components/feedback/dialogs'
import { showToast } from '@renderer/components/feedback/toasts'
import { makeCovers } from './covers'
import { attachPaths, importPaths, inspected, openFolder } from './intake'

const session = useSession()
const zone = shallowRef<'import' | 'attach'>()

const folderName = computedAsync(async () => {
  const key = zone.value && openFolder()
  const folder = key ? await db.folders.get(key) : undefined
  return folder?.kind === 'ads' ? folder.name : undefined
})

// Ads dragged out of the window are files too. Such a drag sends no `dragend`: it is over when the pointer is free.
let ownDrag = false
useEventListener('dragstart', () => (ownDrag = true), { capture: true })
useEventListener(['dragend', 'blur'], () => (ownDrag = false))
useEventListener('pointermove', ({ buttons }) => {
  if (buttons === 0) [ownDrag, zone.value] = [false, undefined]
})

// A view with a drop target of its own claims the drag by preventing its default.
useEventListener('dragover', (event) => {
  if (zone.value || ownDrag || event.defaultPrevented || dialogs.value.length > 0) return
  if (event.dataTransfer?.types.includes('Files')) zone.value = 'import'
})

function leave({ relatedTarget }: DragEvent): void {
  if (!relatedTarget) zone.value = undefined
}

async function drop({ dataTransfer }: DragEvent): Promise<void> {
  const host = zone.value === 'attach' ? inspected.value : undefined
  zone.value = undefined
  const paths = [...(dataTransfer?.files ?? [])].map((file) => bridge.pathOf(file)).filter(Boolean)
  if (paths.length === 0)
    showToast({
      text: 'That is not a file on this computer. Save it first, then drop the file.',
      failed: true,
    })
  else await (host ? attachPaths(host.ad.key, paths) : importPaths(paths))
}

// On the first tick rather than at once, so that the first screen has Dexie to itself.
const stopListening = onMain('clock.ticked', () => {
  if (session.current.library.status !== 'open') return
  stopListening()
  makeCovers().catch(console.error)
})
</script>

<template>
  <Teleport v-if="zone" to="body">
    <div class="drop" @dragover.prevent @dragleave="leave" @drop.prevent="drop">
      <div class="zone grow" :class="{ over: zone === 'import' }" @dragover="zone = 'import'">
        <ImagePlus />
        <h2 class="truncate">Add to {{ folderName ? `“${folderName}”` : 'your library' }}</h2>
        <p class="soft">Pictures, videos or folders of them. The originals stay where they are.</p>
      </div>
      <div
        v-if="inspected"
        class="zone attach"
        :class="{ over: zone === 'attach' }"
        @dragover="zone = 'attach'"
      >
        <Paperclip />
        <h2>Attach to this ad</h2>
        <p class="soft truncate">{{ titleOf(inspected.ad) }}</p>
      </div>
    </div>
  </Teleport>
</template>

<style scoped>
.drop {
  position: fixed;
  inset: 0;
  z-index: 300;
  display: flex;
  gap: 16px;
  padding: 16px;
  background: color-mix(in srgb, var(--surface) 90%, transparent);
}

.zone {
  display: flex;
  flex-direction: column;
  gap: 6px;
  align-items: center;
  justify-content: center;
  padding: 24px;
  border: 2px dashed var(--line-strong);
  border-radius: 16px;
}

.zone > * {
  max-width: 100%;
  pointer-events: none;
}

.attach {
  width: clamp(280px, 23vw, 400px);
}

.over {
  border-color: var(--accent-text);
  background: color-mix(in srgb, var(--accent-wash) 80%, transparent);
}

.lucide {
  width: 36px;
  height: 36px;
  margin-bottom: 6px;
  color: var(--accent-text);
}

h2 {
  font-size: 17px;
  font-weight: 600;
}
</style>
