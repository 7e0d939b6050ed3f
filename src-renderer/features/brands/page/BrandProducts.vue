<script setup lang="ts">
import type { Product } from '@contract/records/brand'
import { main } from '@renderer/app/links/main'
import { useReply } from '@renderer/app/links/service'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { calendarDay, ifKnown, wholeNumber } from '@renderer/components/format'
import FigureTable from './FigureTable.vue'

const { brandId, currency } = defineProps<{ brandId: string; currency?: string }>()

const reply = useReply(() => ({ endpoint: 'brands.products' as const, params: { brand_id: brandId } }), {
  purpose: 'brands',
})

const collections = { bestsellers: 'Bestsellers', latest: 'Latest products' } as const
const columns: Record<string, (product: Product) => string | undefined> = {
  Rank: (product) => ifKnown(product.rank, (rank) => `#${rank}`),
  Price: (product) =>
    ifKnown(product.price, (price) => `${price.toFixed(2)} ${product.currency ?? currency ?? ''}`),
  Variants: (product) => ifKnown(product.variants, wholeNumber),
  Published: (product) => ifKnown(product.publishedAt, calendarDay),
}
</script>

<template>
  <ReplyState v-slot="{ value }" :reply>
    <div class="page stack" tabindex="0">
      <FigureTable
        v-for="(title, collection) in collections"
        :key="collection"
        v-slot="{ row }"
        :title
        :rows="value[collection]"
        :columns
        empty="The service lists none for this brand."
      >
        <button
          v-if="row.url"
          class="link"
          :title="row.description"
          @click="main('shell.openLink', { url: row.url })"
        >
          {{ row.title ?? row.id }}
        </button>
        <span v-else>{{ row.title ?? row.id }}</span>
        <p class="faint">{{ [row.type, row.vendor].filter(Boolean).join(' · ') }}</p>
      </FigureTable>
    </div>
  </ReplyState>
</template>
