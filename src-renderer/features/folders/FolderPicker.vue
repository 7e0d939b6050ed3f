<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import type { FolderKind } from '@contract/records/collections'
import { maxFolderNameLength } from '@contract/service/limits'
import type { Folder } from '@contract/tables/folders'
import { db, engine } from '@renderer/app/links/engine'
import ChoiceList from '@renderer/components/choices/ChoiceList.vue'
import { useCursor } from '@renderer/components/choices/cursor'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { useFolders } from './store'
import SyncChoice from './SyncChoice.vue'
import { folderLook, kinds } from './wording'

const { kind, except } = defineProps<{ kind: FolderKind; title: string; except?: string }>()
const emit = defineEmits<{ close: [folder?: Folder] }>()

const folders = useFolders()
const typed = shallowRef('')
const synced = shallowRef(true)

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
const choices = computed((): (Folder | 'new')[] =>
  canCreate.value ? [...matches.value, 'new'] : matches.value,
)

async function create(): Promise<void> {
  emit('close', await db.folders.get(await engine('folders.create', kind, name.value, synced.value)))
}

const choose = (choice: Folder | 'new'): void => (choice === 'new' ? attempt(create) : emit('close', choice))
const { id, active, field } = useCursor({ label: 'Folder', typed, choices: () => choices.value, choose })
</script>

<template>
  <AppDialog :title @close="emit('close')">
    <NInput
      v-model:value="typed"
      :maxlength="maxFolderNameLength"
      placeholder="Find a folder, or name a new one"
      :input-props="field"
    />
    <ChoiceList :id v-slot="{ choice }" v-model="active" label="Folders" :choices @choose="choose">
      <template v-if="choice === 'new'"
        ><Plus /><span class="grow truncate">Create “{{ name }}”</span></template
      >
      <template v-else>
        <component :is="kinds[kind].icon" />
        <span class="grow truncate">{{ choice.name }}</span>
        <span class="faint">{{ folderLook(folders.standingOf(choice.key), [], undefined).label }}</span>
      </template>
    </ChoiceList>
    <p v-if="choices.length === 0" class="soft">Type a name to make a {{ kinds[kind].folder }}.</p>
    <SyncChoice v-if="canCreate" v-model="synced" />
  </AppDialog>
</template>
