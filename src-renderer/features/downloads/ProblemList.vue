<script setup lang="ts">
import { computedAsync, refThrottled } from '@vueuse/core'
import { computed, shallowRef } from 'vue'
import { db } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { advertiserOf, titleOf } from '@renderer/components/ad-labels'
import { wholeNumber } from '@renderer/components/format'
import type { Row } from './rows'

const { row } = defineProps<{ row: Row }>()

const step = 50
const shown = shallowRef(step)
const job = row.key
/** The list is read again only when it has changed, not at each report of progress. */
const counts = refThrottled(
  computed(() => `${row.failed} ${row.deferred}`),
  1000,
)
const ofFiles = computedAsync(async () => {
  if (counts.value === '0 0') return []
  const problems = await main('downloads.problems', { job })
  return problems.toSorted((a, b) => Number(a.kind === 'deferred') - Number(b.kind === 'deferred'))
}, [])

const named = computedAsync(async () => {
  const some = ofFiles.value.slice(0, shown.value)
  const ads = await db.ads.bulkGet(some.map(({ key }) => key))
  return some.map(({ key, role, kind, message }, index) => {
    const ad = ads[index]
    return {
      id: `${key} ${role}`,
      name: `${ad ? `${advertiserOf(ad)}: ${titleOf(ad)}` : key} (${role})`,
      kind,
      message,
    }
  })
}, [])

const lines = computed(() =>
  [
    ...row.lostLinks.map(({ key, url, problem }) => ({
      id: key,
      name: url,
      kind: 'failed',
      message: problem,
    })),
    ...named.value,
  ].slice(0, shown.value),
)
const rest = computed(() => row.lostLinks.length + ofFiles.value.length - shown.value)
</script>

<template>
  <ul tabindex="0" aria-label="Problems">
    <li v-for="{ id, name, kind, message } in lines" :key="id">
      <p class="truncate name" :title="name">{{ name }}</p>
      <p :class="kind">{{ message }}</p>
    </li>
    <li v-if="rest > 0">
      <button class="link" @click="shown += 4 * step">Show more of the other {{ wholeNumber(rest) }}</button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  max-height: 260px;
  margin-top: 8px;
  padding: 0;
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: 8px;
  list-style: none;
  user-select: text;
}

li {
  padding: 6px 10px;
}

li + li {
  border-top: 1px solid var(--line);
}

.name {
  font-weight: 500;
}

.failed {
  color: var(--bad);
}

.deferred {
  color: var(--text-faint);
}
</style>
