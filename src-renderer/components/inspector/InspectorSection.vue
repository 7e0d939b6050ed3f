<script setup lang="ts">
defineProps<{ title?: string }>()
</script>

<template>
  <section class="stack inspector-section" :aria-label="title">
    <div v-if="title" class="row">
      <h3 class="grow">{{ title }}</h3>
      <slot name="actions" />
    </div>
    <slot />
  </section>
</template>

<style scoped>
.inspector-section {
  padding: 14px 16px;
  border-top: 1px solid var(--line);
}

h3 {
  font-size: 12px;
  font-weight: 600;
}
</style>
