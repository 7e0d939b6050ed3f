<script setup lang="ts">
import { ChevronDown, ChevronRight } from '@lucide/vue'
import { useLocalStorage } from '@vueuse/core'

const { title } = defineProps<{ title: string }>()
const open = useLocalStorage(`sidebar.${title}`, true)
</script>

<template>
  <section :aria-label="title">
    <div class="row heading">
      <button class="row grow" :aria-expanded="open" @click="open = !open">
        {{ title }} <component :is="open ? ChevronDown : ChevronRight" class="chevron" />
      </button>
      <slot name="actions" />
    </div>
    <slot v-if="open" />
  </section>
</template>

<style scoped>
.heading {
  gap: 0;
  height: 28px;
  margin-top: 12px;
  padding-left: 8px;
  color: var(--text-faint);
  font-size: 12px;
  font-weight: 500;
}

.heading > .grow {
  gap: 3px;
}

.chevron {
  width: 12px;
  height: 12px;
}
</style>
