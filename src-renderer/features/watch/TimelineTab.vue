<script setup lang="ts">
import { useVirtualList } from '@vueuse/core'
import { computed, shallowRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import type { WatchedAd } from '@contract/tables/watch'
import { titleOf } from '@renderer/components/ad-labels'
import { useCards } from '@renderer/components/browser/cards'
import { calendarDay, plural } from '@renderer/components/format'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'
import LoadStoppedButton from './LoadStoppedButton.vue'
import { subjectPath } from './overview'
import PictureStrip from './PictureStrip.vue'
import { useRecalled } from './records'
import TabBar from './TabBar.vue'
import { timelineOf, type Span } from './timeline'

const { rows, checkedAt } = defineProps<{ rows: WatchedAd[]; subjectKey: string; checkedAt: number }>()

const rowHeight = 40
const states = { running: 'Running', scaling: 'Running, has scaled', stopped: 'Stopped' }

const timeline = computed(() => timelineOf(rows, checkedAt))
const orders = { longest: 'Longest running', newest: 'Newest' }
const order = shallowRef<keyof typeof orders>('longest')
const spans = computed(() =>
  timeline.value.spans.toSorted((a, b) => (order.value === 'longest' ? b.days - a.days : b.day - a.day)),
)
const { list, containerProps, wrapperProps, scrollTo } = useVirtualList(spans, { itemHeight: rowHeight })
watch(order, () => scrollTo(0))
const keys = computed(() => list.value.map(({ data }) => data.row.adKey))
const cards = useCards(() => keys.value)
useRecalled(() => keys.value)

function titleAt({ row }: Span): string {
  const ad = cards.value.get(row.adKey)?.ad
  return ad ? titleOf(ad) : ''
}
const percent = (share: number): string => `${share * 100}%`
</script>

<template>
  <TabBar>
    <span v-for="(label, state) in states" :key="state" class="row faint"
      ><i :class="state" />{{ label }}</span
    >
    <span class="grow" />
    <SegmentedChoice v-model="order" label="Order" :choices="orders" />
    <LoadStoppedButton :subject-key />
  </TabBar>
  <div v-bind="containerProps" class="timeline">
    <div class="line axis faint" aria-hidden="true">
      <span class="track">
        <span v-for="{ label, at } in timeline.ticks" :key="at" :style="{ left: percent(at) }">{{
          label
        }}</span>
      </span>
    </div>
    <div v-bind="wrapperProps">
      <RouterLink
        v-for="{ data: span } in list"
        :key="span.row.key"
        :to="subjectPath(subjectKey, 'days', { day: String(span.day) })"
        class="line"
        :style="{ height: `${rowHeight}px` }"
        :title="`${states[span.state]}. Launched ${calendarDay(span.day)}`"
      >
        <span class="row">
          <PictureStrip class="picture" :rows="[span.row]" :size="30" />
          <span class="grow truncate">{{ titleAt(span) }}</span>
          <span class="faint days">{{ plural(span.days, 'day') }}</span>
        </span>
        <span class="track">
          <span v-for="{ at } in timeline.ticks" :key="at" :style="{ left: percent(at) }" />
          <i
            :class="span.state"
            :style="{ right: percent(1 - span.to), width: percent(span.to - span.from) }"
          />
        </span>
      </RouterLink>
    </div>
  </div>
</template>

<style scoped>
.timeline {
  flex: 1;
}

.line {
  display: grid;
  grid-template-columns: minmax(0, 300px) minmax(55%, 1fr);
  gap: 16px;
  padding: 0 var(--gutter);
  color: inherit;
  outline-offset: -2px;
}

a.line:hover {
  background: var(--frame);
}

.axis {
  position: sticky;
  top: 0;
  z-index: 1;
  height: 28px;
  background: var(--surface);
  line-height: 28px;
}

.picture,
.days {
  flex: none;
}

.track {
  position: relative;
  grid-column: 2;
  overflow: hidden;
}

.track > span {
  position: absolute;
  height: 100%;
  padding-left: 5px;
  border-left: 1px solid var(--line);
  white-space: nowrap;
}

i {
  min-width: 10px;
  height: 10px;
  border-radius: 5px;
  background: var(--accent);
}

.track i {
  position: absolute;
  top: 15px;
  min-width: 5px;
}

.scaling {
  background: var(--good);
}

.stopped {
  background: var(--line-strong);
}
</style>
