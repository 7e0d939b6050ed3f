<script setup lang="ts">
import { History } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { pageSize } from '@contract/service/limits'
import { engine } from '@renderer/app/links/engine'
import { attempt, showToast } from '@renderer/components/feedback/toasts'
import { plural } from '@renderer/components/format'

const { subjectKey } = defineProps<{ subjectKey: string }>()

const pages = 5
const explanation = `Adds the latest ${pages * pageSize} stopped ads and renews their pictures, for up to ${pages} requests`
const loading = shallowRef(false)

async function load(): Promise<void> {
  loading.value = true
  const count = await engine('watch.loadStopped', subjectKey, pages).finally(() => (loading.value = false))
  showToast({ text: `Loaded ${plural(count, 'stopped ad')}` })
}
</script>

<template>
  <NButton size="small" :loading :title="explanation" @click="attempt(load)">
    <template #icon><History /></template>Load stopped ads
  </NButton>
</template>
