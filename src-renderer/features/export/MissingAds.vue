<script setup lang="ts">
import { CloudDownload } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { isPlatform, splitAdKey, type AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { useSession } from '@renderer/app/session'
import { advertiserOf, titleOf } from '@renderer/components/ad-labels'
import { useCards } from '@renderer/components/browser/cards'
import { attempt } from '@renderer/components/feedback/toasts'
import { wholeNumber } from '@renderer/components/format'

const { keys, listed = 0 } = defineProps<{
  keys: readonly AdKey[]
  text: string
  listed?: number
  /** Asking for their downloads would help. */
  downloadable: boolean
}>()

const session = useSession()
const cards = useCards(() => keys.slice(0, listed))
const fetchable = computed(() => keys.filter((key) => isPlatform(splitAdKey(key).source)))
const asked = shallowRef(false)

async function download(): Promise<void> {
  await engine('export.fetch', fetchable.value)
  asked.value = true
}
</script>

<template>
  <div class="stack missing" role="status">
    <div class="row">
      <CloudDownload />
      <span class="grow">{{ text }}</span>
      <span v-if="downloadable && asked" class="soft">{{
        session.online ? 'Queued in Downloads' : 'Queued until you are online'
      }}</span>
      <NButton v-else-if="downloadable" size="small" @click="attempt(download)">Keep and download</NButton>
    </div>
    <ul v-if="listed" class="soft" tabindex="0" aria-label="Ads with no file">
      <li v-for="[key, { ad }] in cards" :key class="truncate">{{ advertiserOf(ad) }}: {{ titleOf(ad) }}</li>
      <li v-if="keys.length > listed">and {{ wholeNumber(keys.length - listed) }} more</li>
    </ul>
  </div>
</template>

<style scoped>
.missing {
  gap: 6px;
  padding: 8px 10px;
  border-radius: 8px;
  background: color-mix(in srgb, var(--warn) 10%, transparent);
}

.lucide {
  color: var(--warn);
}

ul {
  max-height: 112px;
  padding-left: 24px;
  overflow: auto;
  font-size: 12px;
  list-style: none;
}
</style>
