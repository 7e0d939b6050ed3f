<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { isPlatform } from '@contract/records/ad'
import type { Brand } from '@contract/records/brand'
import { callKey } from '@contract/service/call-key'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { useReply } from '@renderer/app/links/service'
import { router } from '@renderer/app/router'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { listedBrand } from '../brand-pages'
import BrandActions from '../BrandActions.vue'
import BrandAvatar from '../BrandAvatar.vue'
import { brandPath } from '../path'
import BrandAds from './BrandAds.vue'
import BrandInsights from './BrandInsights.vue'
import BrandOverview from './BrandOverview.vue'
import AdvertiserPages from './AdvertiserPages.vue'
import BrandProducts from './BrandProducts.vue'

const { brandId, tab = '' } = defineProps<{ brandId: string; tab?: string }>()

const tabs = {
  '': 'Overview',
  meta: 'Meta ads',
  tiktok: 'TikTok',
  instagram: 'Instagram',
  insights: 'Insights',
  products: 'Products',
  pages: 'Advertiser pages',
}

const listed = computed(() => listedBrand(brandId))
const call = computed(() => ({ endpoint: 'brands.get' as const, params: { brand_id: brandId } }))
// Each tab costs a request, so each asks only once it is opened.
const reply = useReply(() => (listed.value || tab ? undefined : call.value), { purpose: 'brands' })
/** The other tabs do not ask for the brand, but need its name and currency. */
const cached = useLive(
  (key) => db.replies.get(key),
  () => callKey(call.value),
)
const brand = computed(
  () =>
    listed.value ?? (cached.value?.key === callKey(call.value) ? (cached.value.value as Brand) : undefined),
)
</script>

<template>
  <div class="view">
    <ViewHeader :title="brand?.name ?? brandId">
      <template #before>
        <IconButton :icon="ArrowLeft" label="Back" @click="router.back()" />
        <BrandAvatar :brand-id :size="26" />
      </template>
      <BrandActions :brand-ids="[brandId]" :name="brand?.name" />
      <template #below>
        <nav class="row tabs" aria-label="Brand">
          <RouterLink
            v-for="(label, each) in tabs"
            :key="each"
            :to="brandPath(brandId, each)"
            :class="{ current: each === tab }"
            replace
          >
            {{ label }}
          </RouterLink>
        </nav>
      </template>
    </ViewHeader>
    <BrandAds v-if="isPlatform(tab)" :brand-id :platform="tab" />
    <BrandInsights v-else-if="tab === 'insights'" :brand-id />
    <BrandProducts v-else-if="tab === 'products'" :brand-id :currency="brand?.currency" />
    <AdvertiserPages v-else-if="tab === 'pages'" :brand-id />
    <BrandOverview v-else-if="listed" :brand="listed" />
    <ReplyState v-else v-slot="{ value }" :reply><BrandOverview :brand="value" /></ReplyState>
  </div>
</template>

<style scoped>
.tabs {
  gap: 20px;
  margin-bottom: -11px;
}

.tabs a {
  padding: 2px 0 9px;
  border-bottom: 2px solid transparent;
  color: var(--text-soft);
  font-weight: 500;
}

.tabs .current {
  border-color: var(--accent);
  color: var(--text);
}
</style>
