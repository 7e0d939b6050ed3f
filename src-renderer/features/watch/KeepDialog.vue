<script setup lang="ts">
import { NButton, NCheckbox, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import type { Watch } from '@contract/tables/watch'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'

const { watch, name } = defineProps<{ watch: Watch; name: string }>()
const emit = defineEmits<{ close: [] }>()

const keeps = shallowRef(true)
const place = shallowRef(watch.keep?.folder ?? 'none')

/** A synced folder is not offered: each ad added to it would cost a request and count toward the account's cap. */
const folders = useLive(async () => {
  const synced = new Set((await db.mirrors.toArray()).flatMap(({ key, ended }) => (ended ? [] : key)))
  const local = (await db.folders.toArray()).filter(({ key, kind }) => kind === 'ads' && !synced.has(key))
  return local.map((folder) => ({ value: folder.key, label: folder.name }))
})
const options = computed(() => [
  { value: 'none', label: 'In the library, in no folder' },
  { value: 'new', label: `In a new folder, “${name}”` },
  ...(folders.value ?? []).toSorted((a, b) => a.label.localeCompare(b.label)),
])

async function save(): Promise<void> {
  const folder = folders.value?.find(({ value }) => value === place.value)?.value
  const newFolder = keeps.value && place.value === 'new' ? name : undefined
  await engine('watch.setKeep', watch.key, keeps.value ? { folder } : undefined, newFolder)
  emit('close')
}
</script>

<template>
  <AppDialog :title="`New ads of ${name}`" @close="emit('close')" @submit="attempt(save)">
    <NCheckbox v-model:checked="keeps">Keep new ads as soon as a check finds them</NCheckbox>
    <NSelect
      v-model:value="place"
      :options
      :disabled="!keeps"
      :fallback-option="false"
      filterable
      :input-props="{ 'aria-label': 'Where to keep them' }"
    />
    <p class="faint">
      Their pictures and videos are downloaded before the links expire. Ads that you have trashed stay out.
    </p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit">Save</NButton>
    </template>
  </AppDialog>
</template>
