<script setup lang="ts">
import { ExternalLink } from '@lucide/vue'
import { computed } from 'vue'
import type { Brand } from '@contract/records/brand'
import { main } from '@renderer/app/links/main'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import {
  age,
  calendarDay,
  compactNumber,
  euros,
  ifKnown,
  percent,
  wholeNumber,
  words,
} from '@renderer/components/format'
import FactList from '@renderer/components/layout/FactList.vue'
import { now } from '@renderer/components/now'
import { countryName } from '@renderer/components/value-names'
import { revenueRange } from '../figures'

const { brand } = defineProps<{ brand: Brand }>()

const tiles = computed(() => [
  {
    label: 'Monthly visits',
    figure: ifKnown(brand.monthlyVisits, compactNumber),
    detail: ifKnown(brand.growth30d, (growth) => `${growth > 0 ? '+' : ''}${percent(growth)} in 30 days`),
  },
  { label: 'Est. revenue', figure: revenueRange(brand), detail: 'Conservative to optimistic' },
  {
    label: 'Active Meta ads',
    figure: ifKnown(brand.activeAds, wholeNumber),
    detail: ifKnown(brand.totalAds, (all) => `${wholeNumber(all)} in all`),
  },
  {
    label: 'Est. EU spend',
    figure: ifKnown(brand.spend, euros),
    detail: ifKnown(brand.spend30d, (spend) => `${euros(spend)} in 30 days`),
  },
])

const panels = computed(() => ({
  Shop: {
    Niche: brand.niche,
    'Based in': ifKnown(brand.country, countryName),
    Platform: ifKnown(brand.shopPlatform, words),
    Theme: brand.theme,
    Currency: brand.currency,
    Products: ifKnown(brand.productCount, wholeNumber),
    'Average price': ifKnown(brand.averagePriceUsd, (price) => `$${price.toFixed(2)}`),
    'Est. sales': ifKnown(brand.estimatedSales, compactNumber),
    'Listed since': ifKnown(brand.listedAt, calendarDay),
  },
  Audience: {
    Followers: ifKnown(brand.followers, compactNumber),
    'On Instagram': ifKnown(brand.instagramFollowers, compactNumber),
    'On TikTok': ifKnown(brand.tiktokFollowers, compactNumber),
    'Est. EU spend, 7 days': ifKnown(brand.spend7d, euros),
  },
}))
const lists = computed(() => ({
  Markets: brand.markets,
  Technology: brand.technologies,
  Apps: brand.apps,
  Payments: brand.payments,
}))
</script>

<template>
  <div class="page" tabindex="0">
    <div class="overview">
      <section class="panel row about">
        <div class="stack grow">
          <h2 class="selectable">{{ brand.title ?? brand.name }}</h2>
          <p v-if="brand.description" class="soft selectable">{{ brand.description }}</p>
          <p class="row">
            <button class="row link" @click="main('shell.openLink', { url: `https://${brand.id}` })">
              {{ brand.id }} <ExternalLink />
            </button>
            <span class="faint">Fetched {{ age(brand.seenAt, now) }}</span>
          </p>
        </div>
        <div v-if="brand.picture" class="shot">
          <AdPicture :media-key="brand.picture" alt="The shop’s home page" />
        </div>
      </section>
      <dl v-for="{ label, figure, detail } in tiles" :key="label" class="panel">
        <dt class="faint">{{ label }}</dt>
        <dd :class="figure ? 'big-figure truncate' : 'soft'">{{ figure ?? 'Not known' }}</dd>
        <dd v-if="figure && detail" class="faint">{{ detail }}</dd>
      </dl>
      <section v-for="(facts, title) in panels" :key="title" class="panel stack half">
        <h2>{{ title }}</h2>
        <FactList :facts />
      </section>
      <section v-for="(values, title) in lists" :key="title" class="panel stack half">
        <h2>{{ title }}</h2>
        <p v-if="values?.length" class="row chips">
          <span v-for="value in values" :key="value">{{ value }}</span>
        </p>
        <p v-else class="soft">Not known</p>
      </section>
    </div>
  </div>
</template>

<style scoped>
.overview {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 14px;
  max-width: 1100px;
  margin: 0 auto;
}

.about {
  grid-column: 1 / -1;
  gap: 24px;
}

.shot {
  height: 120px;
  aspect-ratio: 16 / 10;
  overflow: hidden;
  border-radius: 7px;
  background: var(--well);
}

.half {
  grid-column: span 2;
}

.big-figure {
  font-size: clamp(17px, 1.6vw, 24px);
}

.chips {
  flex-wrap: wrap;
  gap: 6px;
}

.chips span {
  padding: 2px 8px;
  border-radius: 6px;
  background: var(--hover);
}
</style>
