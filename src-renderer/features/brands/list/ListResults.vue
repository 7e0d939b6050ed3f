<script setup lang="ts">
import { CircleCheck, CircleHelp, CircleX } from '@lucide/vue'
import { useVirtualList } from '@vueuse/core'
import { NButton, NSelect } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { askName } from '@renderer/components/feedback/dialogs'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { compactNumber, ifKnown, plural, wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import { matchReason, toLookup } from '../lookup'
import { useBrandList, type ListLine } from './store'

const groups = {
  matched: { label: 'Matched', icon: CircleCheck, tone: 'good' },
  undecided: { label: 'To decide', icon: CircleHelp, tone: 'warn' },
  unmatched: { label: 'Not found', icon: CircleX, tone: 'text-faint' },
}
type Group = keyof typeof groups

const list = useBrandList()
const shown = shallowRef<Group | 'all'>('all')

const groupOf = (line: ListLine): Group =>
  line.chosen ? 'matched' : line.matches?.length ? 'undecided' : 'unmatched'
const done = computed(() => list.lines.filter((line) => line.matches))
const byGroup = computed(() => Object.groupBy(done.value, groupOf))
const lines = computed(() => (shown.value === 'all' ? done.value : (byGroup.value[shown.value] ?? [])))
const counted = (group: Group): string =>
  `${groups[group].label} ${wholeNumber(byGroup.value[group]?.length ?? 0)}`
const choices = computed(() => ({
  all: `All ${wholeNumber(done.value.length)}`,
  matched: counted('matched'),
  undecided: counted('undecided'),
  unmatched: counted('unmatched'),
}))
const { list: rows, containerProps, wrapperProps } = useVirtualList(lines, { itemHeight: 48 })

function options({ matches = [] }: ListLine): { value: string; label: string }[] {
  return matches.map(({ brand, signal }) => {
    const visits = ifKnown(brand.monthlyVisits, (count) => `${compactNumber(count)} visits`)
    return {
      value: brand.id,
      label: [brand.name, brand.id, visits, matchReason(signal)].filter(Boolean).join(' · '),
    }
  })
}

async function rewrite(line: ListLine): Promise<void> {
  const text = await askName({
    title: 'Look up another name, site or @handle',
    action: 'Look up',
    initial: line.query.q,
    maxLength: 255,
  })
  if (text) list.rewrite(line, toLookup(text))
}
</script>

<template>
  <div class="row tools">
    <SegmentedChoice v-model="shown" label="Lines to show" :choices />
    <span class="grow" />
    <NButton v-if="list.exactNames > 0" size="small" @click="list.acceptExactNames">
      Accept {{ plural(list.exactNames, 'exact name') }}
    </NButton>
  </div>
  <div v-if="done.length < list.lines.length" class="row tools" role="status">
    <ProgressBar class="grow" label="Lines looked up" :value="done.length / list.lines.length" />
    <span class="faint">{{
      list.failure?.message ?? `${wholeNumber(done.length)} of ${wholeNumber(list.lines.length)} looked up`
    }}</span>
    <NButton size="small" @click="list.running ? list.pause() : list.resume()">{{
      list.running ? 'Pause' : 'Go on'
    }}</NButton>
  </div>
  <EmptyState v-if="lines.length === 0 && shown !== 'all'" :icon="groups[shown].icon" title="No such lines" />
  <div v-else v-bind="containerProps" class="grow">
    <div v-bind="wrapperProps" role="list">
      <div v-for="{ data: line } in rows" :key="line.index" class="row line" role="listitem">
        <component
          :is="groups[groupOf(line)].icon"
          :style="{ color: `var(--${groups[groupOf(line)].tone})` }"
        />
        <span class="truncate asked selectable">{{ line.query.q }}</span>
        <NSelect
          v-if="line.matches?.length"
          class="grow"
          size="small"
          clearable
          :value="line.chosen ?? null"
          :options="options(line)"
          :placeholder="`Choose from ${plural(line.matches.length, 'match', 'matches')}`"
          @update:value="list.choose(line, $event ?? undefined)"
        />
        <span v-else class="grow faint">Not in the catalogue</span>
        <NButton size="small" quaternary @click="rewrite(line)">Change</NButton>
      </div>
    </div>
  </div>
</template>

<style scoped>
.tools,
.line {
  gap: 12px;
  height: 48px;
  flex: none;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--line);
}

.asked {
  width: 28%;
  white-space: nowrap;
}
</style>
