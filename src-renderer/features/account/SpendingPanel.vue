<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import { purposes, type Purpose, type SpentDay } from '@contract/operations/service'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { now } from '@renderer/components/now'

const labels: Record<Purpose, string> = {
  search: 'Searching ads',
  brands: 'Brand research',
  details: 'Ad details and transcripts',
  sync: 'Folder sync',
  downloads: 'Bulk downloads',
  renewal: 'Renewing expired links',
  watch: 'Watches',
  account: 'Account',
}

const session = useSession()
// Read again whenever the quota moves.
const days = computedAsync<SpentDay[]>(() => (session.service.daily ? main('service.spent') : []), [])

/** Requests on the UTC days that begin with `prefix`. */
function spentOn(purpose: Purpose, prefix: string): number {
  return days.value.reduce(
    (sum, { day, requests }) => sum + (day.startsWith(prefix) ? (requests[purpose] ?? 0) : 0),
    0,
  )
}

const rows = computed(() => {
  const today = new Date(now.value).toISOString().slice(0, 10)
  return purposes
    .map((purpose) => ({
      label: labels[purpose],
      today: spentOn(purpose, today),
      month: spentOn(purpose, today.slice(0, 7)),
    }))
    .filter(({ month }) => month > 0)
    .sort((a, b) => b.month - a.month)
})
</script>

<template>
  <section class="panel stack" aria-label="Requests by purpose">
    <h2>What Swipekeep spent requests on</h2>
    <table v-if="rows.length > 0">
      <thead class="faint">
        <tr>
          <th colspan="2">Purpose</th>
          <th>Today</th>
          <th>This month</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ label, today, month } in rows" :key="label">
          <th scope="row">{{ label }}</th>
          <td class="share"><ProgressBar :label :value="month / (rows[0]?.month ?? month)" /></td>
          <td>{{ wholeNumber(today) }}</td>
          <td>{{ wholeNumber(month) }}</td>
        </tr>
      </tbody>
    </table>
    <p v-else class="soft">None yet this month.</p>
  </section>
</template>

<style scoped>
table {
  border-spacing: 0;
  font-variant-numeric: tabular-nums;
  text-align: right;
  white-space: nowrap;
}

th,
td {
  padding: 3px 0 3px 12px;
  font-weight: 400;
}

th:first-child {
  padding-left: 0;
  text-align: left;
}

.share {
  width: 100%;
}
</style>
