<script setup lang="ts">
import { NButton, NSpin } from 'naive-ui'
import { creditsLabel } from './credits'
import type { Errand } from './errand'

/** The way to something that the service may have stored, or can generate for a price. */
defineProps<{ errand: Errand; noun: string; price: number; held?: boolean }>()
const emit = defineEmits<{ fetch: []; generate: [] }>()
</script>

<template>
  <p v-if="errand.doing" class="row faint" role="status">
    <NSpin :size="14" />
    {{ errand.doing === 'generating' ? 'Generating. It can take a few minutes.' : 'Loading' }}
  </p>
  <template v-else>
    <p v-if="errand.failure" class="failure" role="alert">{{ errand.failure.message }}</p>
    <p v-else-if="errand.missing" class="faint">The service has no {{ noun }} of this one yet.</p>
    <div v-if="!held || errand.failure" class="row ways">
      <NButton v-if="errand.missing" size="small" @click="emit('generate')"
        >Generate ({{ creditsLabel(price) }})</NButton
      >
      <NButton size="small" :quaternary="errand.missing" @click="emit('fetch')">
        {{ errand.missing || errand.failure ? 'Check again' : `Show the ${noun}` }} (1 request)
      </NButton>
    </div>
  </template>
</template>

<style scoped>
.failure {
  color: var(--bad);
  font-size: 12px;
}

.ways {
  flex-wrap: wrap;
}
</style>
