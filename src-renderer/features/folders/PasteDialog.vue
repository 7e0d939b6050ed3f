<script setup lang="ts">
import { NInput } from 'naive-ui'
import { computed, onScopeDispose, shallowRef } from 'vue'
import { AppError } from '@contract/failure'
import type { Folder } from '@contract/tables/folders'
import { engine } from '@renderer/app/links/engine'
import { keepAds } from '@renderer/components/browser/keep'
import { confirmCost } from '@renderer/components/feedback/cost'
import { plural } from '@renderer/components/format'
import { adLinksIn, brandItemsIn } from '@renderer/engine/folders/typed'
import { addTo } from './filing'
import FormDialog from './FormDialog.vue'

const { folder } = defineProps<{ folder?: Folder }>()

const kind = computed(() => folder?.kind ?? 'ads')
const text = shallowRef('')
const progress = shallowRef<string>()
let open = true
onScopeDispose(() => (open = false))

const wording = computed(
  () =>
    ({
      ads: {
        title: folder ? `Add ads to “${folder.name}” by link` : 'Keep ads by link',
        label: 'Links',
        hint: 'One or more links from the Ad Library, TikTok, Instagram or anywhere else. An ad that the catalogue has comes with its media, for one request. Any other is kept as a link.',
      },
      brands: {
        title: 'Save brands',
        label: 'Brands',
        hint: 'One or more sites, such as brand.com, or Facebook page ids.',
      },
      spectre: {
        title: 'Track brands',
        label: 'Brands',
        hint: 'One or more brand ids or site addresses, or Ad Library links to an advertiser’s page.',
      },
    })[kind.value],
)

async function lookUpAds(): Promise<string[]> {
  const links = adLinksIn(text.value)
  const cost = links.filter(({ source }) => source !== 'url').length
  const stop = new AppError('cancelled', 'Cancelled.')
  if (!(await confirmCost(cost, `Look up ${plural(links.length, 'link')}?`, 'Look up'))) throw stop
  const keys: string[] = []
  for (const { url } of links) {
    if (links.length > 1) progress.value = `Looking up ${keys.length + 1} of ${links.length}`
    keys.push(await engine('folders.keyForLink', url))
    if (!open) throw stop
  }
  progress.value = undefined
  return keys
}

async function add(): Promise<void> {
  const items = kind.value === 'ads' ? await lookUpAds() : brandItemsIn(kind.value, text.value)
  await (folder ? addTo(folder, items) : keepAds(items))
}
</script>

<template>
  <FormDialog v-slot="{ submit }" :title="wording.title" action="Add" :ready="text.trim() !== ''" :run="add">
    <NInput
      v-model:value="text"
      type="textarea"
      :autosize="{ minRows: 3, maxRows: 10 }"
      :placeholder="kind === 'ads' ? 'https://www.facebook.com/ads/library/?id=…' : 'brand.com'"
      :input-props="{ 'aria-label': wording.label }"
      @keydown.enter.exact.prevent="submit"
    />
    <p class="faint">{{ progress ?? wording.hint }}</p>
  </FormDialog>
</template>
