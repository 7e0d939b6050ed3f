<script setup lang="ts">
defineProps<{ title: string; detail?: string }>()
</script>

<template>
  <header class="view-header">
    <div class="row title">
      <slot name="before" />
      <h1 class="truncate">{{ title }}</h1>
      <span v-if="detail" class="faint truncate">{{ detail }}</span>
      <div class="row grow tools"><slot /></div>
    </div>
    <div v-if="$slots.below" class="row below"><slot name="below" /></div>
  </header>
</template>

<style scoped>
.view-header {
  flex: none;
  padding: 0 var(--gutter);
  border-bottom: 1px solid var(--line);
}

.title {
  gap: 10px;
  min-height: 52px;
}

h1 {
  flex: none;
  max-width: 40%;
  font-size: 15px;
  font-weight: 600;
}

.tools {
  min-width: min-content;
  justify-content: flex-end;
}

.below {
  flex-wrap: wrap;
  gap: 6px;
  padding-bottom: 10px;
}
</style>
