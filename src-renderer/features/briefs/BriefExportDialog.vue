<script setup lang="ts">
import { useLocalStorage } from '@vueuse/core'
import type { Container } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import { plural } from '@renderer/components/format'
import ExportSteps from '../export/ExportSteps.vue'

defineProps<{ briefKey: string; keys: AdKey[] }>()
const emit = defineEmits<{ close: [] }>()

const to = useLocalStorage<Container>('export.brief', 'folder')
</script>

<template>
  <ExportSteps
    v-model:to="to"
    title="Export the brief"
    :keys
    :write="() => engine('export.brief', briefKey, to)"
    @close="emit('close')"
  >
    <template #name>
      <strong class="grow">A page and the files of {{ plural(keys.length, 'reference') }}</strong>
    </template>
    <p class="soft">
      Your editor opens <b>index.html</b> in any browser. It needs no network and no account, plays each clip,
      and prints.
    </p>
    <p class="faint">
      {{ to === 'zip' ? 'The ZIP has to be unpacked first.' : 'Each export gets a new folder.' }} Nothing is
      overwritten.
    </p>
  </ExportSteps>
</template>
