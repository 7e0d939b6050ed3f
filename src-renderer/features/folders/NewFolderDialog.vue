<script setup lang="ts">
import { NInput } from 'naive-ui'
import { shallowRef } from 'vue'
import type { FolderKind } from '@contract/records/collections'
import { maxFolderNameLength } from '@contract/service/limits'
import { engine } from '@renderer/app/links/engine'
import FormDialog from './FormDialog.vue'
import SyncChoice from './SyncChoice.vue'
import { kinds } from './wording'

const { kind } = defineProps<{ kind: FolderKind }>()

const name = shallowRef('')
const synced = shallowRef(true)
const create = (): Promise<string> => engine('folders.create', kind, name.value, synced.value)
</script>

<template>
  <FormDialog :title="`New ${kinds[kind].folder}`" action="Create" :ready="name.trim() !== ''" :run="create">
    <NInput
      v-model:value="name"
      :maxlength="maxFolderNameLength"
      placeholder="Name"
      :input-props="{ 'aria-label': 'Name' }"
    />
    <SyncChoice v-model="synced" />
  </FormDialog>
</template>
