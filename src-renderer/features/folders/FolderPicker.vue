<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef, useId, watch } from 'vue'
import type { FolderKind } from '@contract/records/collections'
import { maxFolderNameLength } from '@contract/service/limits'
import type { Folder } from '@contract/tables/folders'
import { db, engine } from '@renderer/app/links/engine'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { useFolders } from './store'
import SyncChoice from './SyncChoice.vue'
import { folderLook, kinds } from './wording'

const { kind, except } = defineProps<{ kind: FolderKind; title: string; except?: string }>()
const emit = defineEmits<{ close: [folder?: Folder] }>()

const folders = useFolders()
const id = useId()
const typed = shallowRef('')
const synced = shallowRef(true)
const active = shallowRef(0)

const plain = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
const name = computed(() => typed.value.trim())
const matches = computed(() =>
  folders
    .ofKind(kind)
    .filter((folder) => folder.key !== except && plain(folder.name).includes(plain(name.value)))
    .sort(
      (a, b) => Number(plain(b.name) === plain(name.value)) - Number(plain(a.name) === plain(name.value)),
    ),
)
const canCreate = computed(
  () => name.value !== '' && !folders.ofKind(kind).some((each) => each.name === name.value),
)
const rows = computed(() => matches.value.length + Number(canCreate.value))

watch(typed, () => (active.value = 0))
watch(active, (index) => document.getElementById(`${id}-${index}`)?.scrollIntoView({ block: 'nearest' }))

function step(by: number): void {
  if (rows.value > 0) active.value = (active.value + by + rows.value) % rows.value
}

async function choose(index: number): Promise<void> {
  const folder = matches.value[index]
  if (folder) emit('close', folder)
  else if (canCreate.value)
    emit('close', await db.folders.get(await engine('folders.create', kind, name.value, synced.value)))
}
</script>

<template>
  <AppDialog :title @close="emit('close')">
    <NInput
      v-model:value="typed"
      :maxlength="maxFolderNameLength"
      placeholder="Find a folder, or name a new one"
      :input-props="{
        'aria-label': 'Folder',
        role: 'combobox',
        'aria-expanded': rows > 0,
        'aria-controls': id,
        'aria-activedescendant': rows > 0 ? `${id}-${active}` : undefined,
      }"
      @keydown.down.prevent="step(1)"
      @keydown.up.prevent="step(-1)"
      @keydown.enter.prevent="$event.isComposing || attempt(() => choose(active))"
    />
    <ul v-show="rows > 0" :id role="listbox" aria-label="Folders">
      <li
        v-for="(folder, index) in matches"
        :id="`${id}-${index}`"
        :key="folder.key"
        class="row"
        role="option"
        :aria-selected="index === active"
        @mousemove="active = index"
        @click="attempt(() => choose(index))"
      >
        <component :is="kinds[kind].icon" />
        <span class="grow truncate">{{ folder.name }}</span>
        <span class="faint">{{ folderLook(folders.standingOf(folder.key), [], undefined).label }}</span>
      </li>
      <li
        v-if="canCreate"
        :id="`${id}-${matches.length}`"
        class="row"
        role="option"
        :aria-selected="active === matches.length"
        @mousemove="active = matches.length"
        @click="attempt(() => choose(matches.length))"
      >
        <Plus /><span class="grow truncate">Create “{{ name }}”</span>
      </li>
    </ul>
    <p v-if="rows === 0" class="soft">Type a name to make a {{ kinds[kind].folder }}.</p>
    <SyncChoice v-if="canCreate" v-model="synced" />
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 288px;
  padding: 0;
  overflow: auto;
}

li {
  height: 32px;
  padding: 0 10px;
  border-radius: 7px;
  cursor: pointer;
}

li[aria-selected='true'] {
  background: var(--accent-wash);
  color: var(--accent-text);
}
</style>
