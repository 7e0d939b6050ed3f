<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { NButton } from 'naive-ui'
import { computed, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { Failure } from '@contract/failure'
import { pageSize, resultCap } from '@contract/service/limits'
import { useScrollMemory } from '@renderer/components/browser/scroll-memory'
import { plural, wholeNumber } from '@renderer/components/format'
import type { BrandPages } from './brand-pages'
import BrandAvatar from './BrandAvatar.vue'
import { brandFigures } from './figures'
import { brandPath } from './path'

const { list } = defineProps<{ list: BrandPages; failure?: Failure }>()
const emit = defineEmits<{ more: []; retry: [] }>()

const {
  list: rows,
  containerProps,
  wrapperProps,
} = useVirtualList(
  computed(() => list.brands),
  { itemHeight: 56 },
)
useScrollMemory(containerProps.ref, () => list.id)
watch(rows, (shown) => {
  if ((shown.at(-1)?.index ?? 0) >= list.brands.length - 5) emit('more')
})
</script>

<template>
  <div class="line faint heading" aria-hidden="true">
    <span>Brand</span>
    <span>Niche</span>
    <span v-for="(_, label) in brandFigures" :key="label" class="figure truncate">{{ label }}</span>
  </div>
  <div v-bind="containerProps" class="grow scroller">
    <div v-bind="wrapperProps">
      <RouterLink
        v-for="{ data: brand } in rows"
        :key="brand.id"
        :to="brandPath(brand.id)"
        class="line brand"
        :data-brand="brand.id"
      >
        <span class="row who">
          <BrandAvatar :brand-id="brand.id" />
          <span class="grow">
            <strong class="truncate">{{ brand.name }}</strong>
            <span class="faint truncate">{{ [brand.id, brand.country].filter(Boolean).join(' · ') }}</span>
          </span>
        </span>
        <span class="soft truncate">{{ brand.niche }}</span>
        <span v-for="(figure, label) in brandFigures" :key="label" class="figure truncate" :title="label">{{
          figure(brand) ?? '–'
        }}</span>
      </RouterLink>
    </div>
    <p class="row faint end">
      <template v-if="failure"
        >{{ failure.message }} <NButton size="small" @click="emit('retry')">Try again</NButton></template
      >
      <template v-else-if="list.more">Loading more</template>
      <template v-else-if="list.pages * pageSize >= resultCap">
        The service lists only the first {{ wholeNumber(resultCap) }} results. Narrow the search to reach the
        rest.
      </template>
      <template v-else>That’s all: {{ plural(list.brands.length, 'brand') }}</template>
    </p>
  </div>
</template>

<style scoped>
.line {
  display: grid;
  grid-template-columns:
    minmax(150px, 2.6fr) 1.5fr minmax(86px, 1fr) minmax(100px, 1.4fr) minmax(64px, 0.9fr)
    minmax(86px, 1fr) minmax(60px, 0.9fr);
  gap: 12px;
  align-items: center;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--line);
}

.heading,
.scroller {
  scrollbar-gutter: stable;
}

.heading {
  flex: none;
  height: 34px;
  overflow: hidden;
  font-size: 12px;
}

.brand {
  height: 56px;
  color: inherit;
  outline-offset: -2px;
}

.brand:hover {
  background: var(--hover);
}

.who {
  gap: 10px;
}

.who .truncate {
  display: block;
}

strong {
  font-weight: 600;
}

.figure {
  font-variant-numeric: tabular-nums;
  text-align: right;
}

.end {
  justify-content: center;
  padding: 16px;
}
</style>
