<script setup lang="ts">
import type { Advertiser } from '@contract/records/brand'
import { useReply } from '@renderer/app/links/service'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { calendarDay, compactNumber, euros, ifKnown, wholeNumber } from '@renderer/components/format'
import FigureTable from './FigureTable.vue'

const { brandId } = defineProps<{ brandId: string }>()

const reply = useReply(() => ({ endpoint: 'brands.advertisers' as const, params: { brand_id: brandId } }), {
  purpose: 'brands',
})

const columns: Record<string, (page: Advertiser) => string | undefined> = {
  Likes: (page) => ifKnown(page.likes, compactNumber),
  'Active ads': (page) => ifKnown(page.activeAds, wholeNumber),
  'All ads': (page) => ifKnown(page.totalAds, wholeNumber),
  'Est. EU spend': (page) => ifKnown(page.spend, euros),
  Created: (page) => ifKnown(page.createdAt, calendarDay),
}
</script>

<template>
  <ReplyState v-slot="{ value }" :reply>
    <div class="page" tabindex="0">
      <FigureTable
        v-slot="{ row }"
        title="Pages that run this brand’s ads"
        :rows="value"
        :columns
        empty="The service knows of none."
      >
        <span class="selectable">{{ row.name }}</span>
      </FigureTable>
    </div>
  </ReplyState>
</template>
