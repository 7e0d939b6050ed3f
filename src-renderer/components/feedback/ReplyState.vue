<script setup lang="ts" generic="Value">
import { NSpin } from 'naive-ui'
import type { Latest } from '@renderer/app/links/latest'
import FailureState from './FailureState.vue'

/** Shows a reply once it is there, and until then that it is loading or why it failed. */
defineProps<{ reply: Pick<Latest<{ value: Value }>, 'answer' | 'failure' | 'retry'> }>()
defineSlots<{ default: (props: { value: Value }) => unknown }>()
</script>

<template>
  <slot v-if="reply.answer.value" :value="reply.answer.value.value" />
  <FailureState v-else-if="reply.failure.value" :failure="reply.failure.value" @retry="reply.retry" />
  <div v-else class="loading" role="status" aria-label="Loading" aria-busy="true"><NSpin size="small" /></div>
</template>

<style scoped>
.loading {
  display: grid;
  flex: 1;
  place-items: center;
  min-height: 120px;
}
</style>
