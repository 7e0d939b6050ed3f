<script setup lang="ts">
import { computed, type Component } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { wholeNumber } from '../format'

const { to } = defineProps<{
  to: string
  icon: Component
  label: string
  count?: number
  /** The count is news, such as unread changes. */
  badge?: boolean
  /** Something is being dragged over it and can be dropped. */
  dropping?: boolean
}>()

const route = useRoute()
const current = computed(() => `${route.path}/`.startsWith(`${to}/`))
</script>

<template>
  <RouterLink :to class="row sidebar-link" :class="{ current, dropping }" draggable="false">
    <component :is="icon" />
    <span class="grow truncate" :title="label">{{ label }}</span>
    <slot />
    <span v-if="count" class="count" :class="{ badge }">{{ wholeNumber(count) }}</span>
  </RouterLink>
</template>

<style scoped>
.sidebar-link {
  height: 30px;
  margin-bottom: 1px;
  padding: 0 8px;
  border-radius: 7px;
  color: var(--text-soft);
  font-weight: 500;
  outline-offset: -2px;
}

.sidebar-link:hover {
  background: var(--hover);
}

.sidebar-link.current {
  background: var(--accent-wash);
  color: var(--accent-text);
}

.dropping {
  outline: 2px solid var(--accent);
}

.count {
  color: var(--text-faint);
  font-size: 12px;
  font-variant-numeric: tabular-nums;
  font-weight: 400;
}

.count.badge {
  padding: 0 6px;
  border-radius: 99px;
  background: var(--accent);
  color: #fff;
  font-weight: 600;
}
</style>
