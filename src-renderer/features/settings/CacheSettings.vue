<script setup lang="ts">
import { ChevronDown } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { onMounted, shallowRef } from 'vue'
import type { CacheUsage } from '@contract/operations/downloads'
import { db, engine } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { main } from '@renderer/app/links/main'
import { confirm } from '@renderer/components/feedback/dialogs'
import { openMenu } from '@renderer/components/feedback/menu'
import { fileSize, plural, wholeNumber } from '@renderer/components/format'
import { maxCachedAds } from '@renderer/engine/cache/trim'

const usage = shallowRef<CacheUsage>()
onMounted(async () => (usage.value = await main('cache.usage')))
const seen = useLive(() => db.seen.count())

const limits = [250e6, 500e6, 1e9, 2e9, 5e9, 10e9].map((bytes) => ({
  label: fileSize(bytes),
  run: async () => (usage.value = await main('cache.setLimit', { bytes })),
}))

async function clearPictures(): Promise<void> {
  usage.value = await main('cache.clear')
}

async function clearSearches(): Promise<void> {
  const text = 'Repeating a search will cost a request again. Nothing in your library changes.'
  if (await confirm({ title: 'Forget past search results?', text, action: 'Clear' }))
    await engine('cache.clear')
}
</script>

<template>
  <section class="panel stack" aria-label="Caches">
    <h2>Caches</h2>
    <p class="soft">What you only looked at. The oldest goes first, and nothing you kept is ever touched.</p>
    <div v-if="usage" class="row">
      <div class="grow">
        <p>Pictures</p>
        <p class="faint">
          {{ fileSize(usage.pictureBytes) }}, and {{ fileSize(usage.previewBytes) }} of previews for kept ads
        </p>
      </div>
      <NButton icon-placement="right" aria-haspopup="menu" @click="openMenu($event, limits)">
        Limit: {{ fileSize(usage.limit) }}
        <template #icon><ChevronDown /></template>
      </NButton>
      <NButton aria-label="Clear pictures" @click="clearPictures">Clear</NButton>
    </div>
    <div class="row">
      <div class="grow">
        <p>Search results</p>
        <p class="faint">{{ plural(seen ?? 0, 'ad') }}, of up to {{ wholeNumber(maxCachedAds) }}</p>
      </div>
      <NButton aria-label="Clear search results" @click="clearSearches">Clear</NButton>
    </div>
  </section>
</template>
