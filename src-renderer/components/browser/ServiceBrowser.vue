<script setup lang="ts">
import { EyeOff } from '@lucide/vue'
import { useTimeoutFn } from '@vueuse/core'
import { NButton, NSpin } from 'naive-ui'
import { computed, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { AdListCall } from '@contract/service/endpoints'
import { pageSize, resultCap } from '@contract/service/limits'
import type { AdList } from '@renderer/app/links/service'
import { useSession } from '@renderer/app/session'
import EmptyState from '../feedback/EmptyState.vue'
import FailureState from '../feedback/FailureState.vue'
import { plural, timeSpan, wholeNumber } from '../format'
import { now } from '../now'
import AdBrowser from './AdBrowser.vue'
import CardSkeletons from './CardSkeletons.vue'

/** A list of ads that the service pages: it fetches more near the end, and says how the list ends. */
const {
  list,
  keys,
  hiddenCount,
  listId,
  noun = 'ad',
} = defineProps<{
  list: AdList
  call?: AdListCall
  /** The list's keys with some hidden. */
  keys?: readonly AdKey[]
  /** How many are, where `keys` can lag behind the list. Until the two add up, it is still loading. */
  hiddenCount?: number
  /** In place of the list's own id, where the same call can show other keys. */
  listId?: string
  noun?: string
}>()
const emit = defineEmits<{ shown: [] }>()
defineSlots<{
  empty: () => unknown
  /** A way on from the end of a list that has no more pages. */
  more: () => unknown
  /** Over a card's picture. */
  badge: (props: { adKey: AdKey }) => unknown
}>()

const session = useSession()
const shownKeys = computed(() => keys ?? list.keys.value)
const hidden = computed(() => hiddenCount ?? list.keys.value.length - shownKeys.value.length)
const answer = computed(() => list.answer.value)
const heldFor = computed(() => (session.service.heldUntil ?? 0) - now.value)
const capped = computed(
  () => answer.value && answer.value.pages * pageSize >= resultCap && (answer.value.total ?? 0) > resultCap,
)
const waiting = computed(
  () =>
    shownKeys.value.length === 0 &&
    !list.failure.value &&
    (!answer.value || list.loading.value || hidden.value < answer.value.keys.length),
)

// The list before stays for the instant that a cached one takes, so the grid neither blinks nor is built again.
const instant = useTimeoutFn(() => undefined, 150, { immediate: false })
watch(waiting, (waits) => (waits ? instant.start() : instant.stop()))
const onShow = computed<{ keys: readonly AdKey[]; id: string }>((before) =>
  before && waiting.value && instant.isPending.value
    ? before
    : { keys: shownKeys.value, id: listId ?? list.id.value },
)

/** Says why there is no more, once there is none. */
const ending = computed(() =>
  capped.value
    ? `The service lists only the first ${wholeNumber(resultCap)} results. Narrow the search to reach the rest.`
    : `That’s all: ${plural(shownKeys.value.length, noun)}${hidden.value > 0 ? `, and ${wholeNumber(hidden.value)} hidden` : ''}`,
)

/** A page that adds few cards, because most are hidden, fetches no other: one screen would spend request after request. */
const fewCards = pageSize / 4
let pagedAt = 0
watch([() => list.id.value, () => answer.value?.at], () => (pagedAt = 0))

function shown({ end }: { end: number }): void {
  emit('shown')
  const { length } = shownKeys.value
  if (end < length - 12 || length - pagedAt < fewCards || list.loading.value) return
  pagedAt = length
  list.more()
}
</script>

<template>
  <AdBrowser
    :keys="onShow.keys"
    :class="{ leaving: waiting }"
    :list-id="onShow.id"
    :origin="{ place: 'service', call }"
    @shown="shown"
  >
    <template #badge="{ adKey }"><slot name="badge" :ad-key /></template>
    <template #empty>
      <FailureState v-if="list.failure.value" :failure="list.failure.value" @retry="list.retry" />
      <template v-else-if="waiting || !answer">
        <p v-if="heldFor > 0" class="end faint">
          Your plan’s rate limit frees up in {{ timeSpan(heldFor / 1000) }}.
        </p>
        <CardSkeletons />
      </template>
      <EmptyState
        v-else-if="hidden > 0"
        :icon="EyeOff"
        title="Nothing new here"
        :text="`You have seen, kept or muted ${hidden === 1 ? `the only ${noun}` : `all ${plural(hidden, noun)}`}${answer.more ? ' so far' : ''}.`"
      >
        <NButton v-if="answer.more" @click="list.more">Load more (1 request)</NButton>
        <slot v-else name="more" />
      </EmptyState>
      <slot v-else name="empty" />
    </template>
    <template #end>
      <div class="row end faint">
        <template v-if="list.failure.value">
          {{ list.failure.value.message }}
          <NButton size="small" @click="list.retry">Try again</NButton>
        </template>
        <template v-else-if="list.loading.value">
          <NSpin :size="14" />
          {{
            heldFor > 0 ? `Your plan’s rate limit frees up in ${timeSpan(heldFor / 1000)}` : 'Loading more'
          }}
        </template>
        <NButton v-else-if="answer?.more" size="small" @click="list.more">Load more (1 request)</NButton>
        <template v-else>{{ ending }}<slot name="more" /></template>
      </div>
    </template>
  </AdBrowser>
</template>

<style scoped>
.leaving {
  pointer-events: none;
}

.end {
  justify-content: center;
  padding: 12px 0 20px;
  text-align: center;
}
</style>
