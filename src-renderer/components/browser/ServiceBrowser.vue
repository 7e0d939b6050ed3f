<script setup lang="ts">
import { NButton, NSpin } from 'naive-ui'
import { computed } from 'vue'
import type { AdKey } from '@contract/records/ad'
import type { AdListCall } from '@contract/service/endpoints'
import { pageSize, resultCap } from '@contract/service/limits'
import type { AdList } from '@renderer/app/links/service'
import { useSession } from '@renderer/app/session'
import FailureState from '../feedback/FailureState.vue'
import { plural, timeSpan, wholeNumber } from '../format'
import { now } from '../now'
import AdBrowser from './AdBrowser.vue'
import CardSkeletons from './CardSkeletons.vue'

/** A list of ads that the service pages: it fetches more near the end, and says how the list ends. */
const { list, keys } = defineProps<{
  list: AdList
  call?: AdListCall
  /** The list's keys with some hidden. */
  keys?: readonly AdKey[]
}>()
defineSlots<{ empty: () => unknown }>()

const session = useSession()
const shownKeys = computed(() => keys ?? list.keys.value)
const answer = computed(() => list.answer.value)
const heldFor = computed(() => (session.service.heldUntil ?? 0) - now.value)
const capped = computed(
  () => answer.value && answer.value.pages * pageSize >= resultCap && (answer.value.total ?? 0) > resultCap,
)
/** With most ads hidden, paging by itself would spend request after request on one screen. */
const pagesByItself = computed(() => shownKeys.value.length * 4 >= list.keys.value.length)

function shown({ end }: { end: number }): void {
  if (pagesByItself.value && end >= shownKeys.value.length - 12) list.more()
}
</script>

<template>
  <AdBrowser :keys="shownKeys" :list-id="list.id.value" :origin="{ place: 'service', call }" @shown="shown">
    <template #empty>
      <FailureState v-if="list.failure.value" :failure="list.failure.value" @retry="list.retry" />
      <template v-else-if="!answer">
        <p v-if="heldFor > 0" class="end faint">
          Your plan’s rate limit frees up in {{ timeSpan(heldFor / 1000) }}.
        </p>
        <CardSkeletons />
      </template>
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
        <template v-else-if="capped">
          The service lists only the first {{ wholeNumber(resultCap) }} results. Narrow the search to reach
          the rest.
        </template>
        <template v-else>That’s all: {{ plural(shownKeys.length, 'ad') }}</template>
      </div>
    </template>
  </AdBrowser>
</template>

<style scoped>
.end {
  justify-content: center;
  padding: 12px 0 20px;
  text-align: center;
}
</style>
