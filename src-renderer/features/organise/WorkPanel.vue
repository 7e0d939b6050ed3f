<script setup lang="ts">
import { longWork } from './long-work'
import WorkProgress from './WorkProgress.vue'
</script>

<template>
  <Teleport v-if="longWork.size > 0" to="body">
    <section class="stack work" aria-label="Work in progress">
      <WorkProgress v-for="work in longWork" :key="work.startedAt" class="panel" :work />
    </section>
  </Teleport>
</template>

<style scoped>
.work {
  position: fixed;
  right: 20px;
  bottom: 42px;
  z-index: 200;
  width: 320px;
}

.panel {
  padding: 12px 14px;
  background: var(--raised);
  box-shadow: var(--shadow);
  /* Work that is over in a moment is never seen. */
  animation: appear 0.15s 0.3s backwards;
}

@keyframes appear {
  from {
    opacity: 0;
  }
}
</style>
