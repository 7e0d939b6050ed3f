<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { attempt } from '@renderer/components/feedback/toasts'
import { showUndoable } from '@renderer/components/feedback/undo'
import { moment, plural, wholeNumber } from '@renderer/components/format'
import ProblemList from './ProblemList.vue'
import { isUnderWay, type Row } from './rows'
import { useDownloads } from './store'

const { row } = defineProps<{ row: Row }>()

const notes = computed(() => {
  const { wait, job } = row
  const outOfReach = job?.listing.outOfReach ?? 0
  return [
    wait && (wait.resetsAt ? `${wait.message} That is on ${moment(wait.resetsAt)}.` : wait.message),
    job?.refusal && `The rest of the list could not be fetched. ${job.refusal}`,
    outOfReach > 0 &&
      `${plural(outOfReach, 'result is', 'results are')} out of reach: the service’s filters cannot divide this list any further. Narrow the search to get them.`,
  ].filter((note) => typeof note === 'string')
})

const problems = computed(() =>
  row.state === 'cancelled'
    ? ''
    : [
        row.failed > 0 && `${wholeNumber(row.failed)} failed`,
        row.lostLinks.length > 0 && `${plural(row.lostLinks.length, 'link')} not found`,
        row.deferred > 0 && `${plural(row.deferred, 'video')} not available yet`,
      ]
        .filter(Boolean)
        .join(' · '),
)
const isOpen = shallowRef(false)

const cancelled = computed(() => (row.state === 'cancelled' ? row.key : undefined))
const downloads = useDownloads()
const underWay = computed(() => [...(downloads.jobs ?? []), ...downloads.standing].filter(isUnderWay).length)
const unfetched = shallowRef(0)

/** Another download can bring the same ads' files, so the answer does not keep. */
async function findUnfetched(): Promise<AdKey[]> {
  return cancelled.value ? engine('jobs.unfetched', cancelled.value) : []
}
watch(
  [cancelled, underWay],
  () =>
    attempt(async () => {
      unfetched.value = (await findUnfetched()).length
    }),
  { immediate: true },
)

async function trash(): Promise<void> {
  showUndoable(`Moved ${plural(await engine('library.trash', await findUnfetched()), 'ad')} to the trash`)
  unfetched.value = 0
}
</script>

<template>
  <div v-if="notes.length > 0 || problems || (cancelled && unfetched > 0)" class="stack notes">
    <p v-for="note in notes" :key="note" class="note selectable">{{ note }}</p>
    <p v-if="cancelled && unfetched > 0" class="soft">
      {{ plural(unfetched, 'ad stays', 'ads stay') }} in the library without files.
      <button class="link" @click="attempt(trash)">Move to the trash</button>
    </p>
    <details v-if="problems" :open="isOpen" @toggle="isOpen = $event.newState === 'open'">
      <summary class="soft">{{ problems }}</summary>
      <ProblemList v-if="isOpen" :row />
    </details>
  </div>
</template>

<style scoped>
.notes {
  gap: 6px;
  font-size: 12px;
}

.note {
  color: var(--warn);
}

summary {
  width: fit-content;
  cursor: pointer;
}
</style>
