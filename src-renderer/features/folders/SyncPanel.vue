<script setup lang="ts">
import { CloudCheck, Pause, Play, RefreshCw } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { useSession } from '@renderer/app/session'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import ChangeRow from './ChangeRow.vue'
import { useFolders } from './store'

const emit = defineEmits<{ close: [] }>()

const session = useSession()
const folders = useFolders()
const mirroring = computed(() => folders.status?.mirroring)
const sections = computed(() =>
  Object.entries(
    Object.groupBy(folders.status?.groups ?? [], ({ hold }) => (hold ? 'Not sent' : 'Waiting')),
  ).sort(),
)
</script>

<template>
  <AppDialog title="Sync" :width="600" @close="emit('close')">
    <!-- It takes the focus, which would otherwise begin on Discard. -->
    <div class="stack changes" tabindex="0" role="group" aria-label="Unsent changes">
      <p v-if="folders.standstill" class="soft">
        {{ folders.status?.trouble?.message }} Your changes are safe here, and are sent when
        {{ folders.standstill }}.
      </p>
      <div v-if="mirroring" class="stack">
        <span>Mirroring {{ wholeNumber(mirroring.done) }} of {{ plural(mirroring.total, 'saved ad') }}</span>
        <ProgressBar :value="mirroring.done / mirroring.total" label="Mirroring" />
      </div>
      <section v-for="[heading, groups] in sections" :key="heading" :aria-label="heading">
        <h3 class="faint">{{ heading }}</h3>
        <ul>
          <ChangeRow v-for="group in groups" :key="group.id" :group />
        </ul>
      </section>
      <p v-if="sections.length === 0 && !mirroring" class="row soft done">
        <CloudCheck />Nothing is waiting to be sent.
      </p>
    </div>
    <template #actions>
      <span class="grow faint">The service takes 5 changes of each sort a minute.</span>
      <NButton @click="folders.paused = !folders.paused">
        <template #icon><component :is="folders.paused ? Play : Pause" /></template>
        {{ folders.paused ? 'Resume' : 'Pause' }}
      </NButton>
      <NButton
        type="primary"
        :disabled="folders.paused || !session.connected"
        @click="attempt(() => engine('sync.now'))"
      >
        <template #icon><RefreshCw /></template>
        Sync now
      </NButton>
    </template>
  </AppDialog>
</template>

<style scoped>
.changes {
  outline: none;
}

h3 {
  font-weight: 600;
}

ul {
  padding: 0;
}

.done {
  justify-content: center;
  padding: 24px 0;
}
</style>
