<script setup lang="ts">
import { CircleAlert, CircleCheck } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import type { FileProblem } from '@contract/operations/library'
import { useSession } from '@renderer/app/session'
import { plural, wholeNumber, words } from '@renderer/components/format'
import { checking, checkLibrary, checkSummary, lastCheck } from './check'

const session = useSession()
const damagedEntries = computed(() => {
  const { library } = session.current
  return lastCheck.value?.damagedEntries ?? ('damagedEntries' in library ? library.damagedEntries : 0)
})

function outcome({ fault, remedy }: FileProblem): string {
  if (remedy === 'put-back') return 'It had been moved or renamed, and is back in its place.'
  if (remedy === 'fetch-again')
    return `${words(fault)}. It is downloaded again${session.online ? '' : ' once you are connected'}.`
  if (fault === 'unreadable') return 'It could not be read. Close any app that has it open, and check again.'
  return session.current.library.status === 'open'
    ? `${words(fault)}. It is your own file: add the original again to mend it.`
    : `${words(fault)}. Take the library over and check again to mend it.`
}
</script>

<template>
  <section class="panel stack" aria-label="Check">
    <div class="row">
      <div class="grow">
        <h2>Check</h2>
        <p class="soft">Verifies every file, and downloads again what is missing or damaged.</p>
      </div>
      <NButton :loading="checking" @click="checkLibrary">Check library</NButton>
    </div>
    <p v-if="lastCheck" class="row" role="status">
      <CircleAlert v-if="lastCheck.problemCount + lastCheck.damagedEntries > 0" class="warn" />
      <CircleCheck v-else class="good" />
      {{ checkSummary(lastCheck) }}
    </p>
    <p v-if="damagedEntries" class="warn">
      {{ plural(damagedEntries, 'saved change') }} in journal.jsonl can no longer be read. Everything else
      holds. If you miss something, restore the library folder from a backup.
    </p>
    <ul v-if="lastCheck?.problemCount" class="stack problems" tabindex="0" aria-label="Problems">
      <li v-for="problem in lastCheck.problems" :key="problem.path">
        <p class="selectable">{{ problem.path }}</p>
        <p class="faint">{{ outcome(problem) }}</p>
      </li>
      <li v-if="lastCheck.problemCount > lastCheck.problems.length" class="faint">
        and {{ wholeNumber(lastCheck.problemCount - lastCheck.problems.length) }} more
      </li>
    </ul>
  </section>
</template>

<style scoped>
.good {
  color: var(--good);
}

.warn {
  color: var(--warn);
}

.problems {
  max-height: 240px;
  padding: 10px 12px;
  overflow: auto;
  border-radius: 8px;
  background: var(--well);
  list-style: none;
}
</style>
