<script setup lang="ts">
import { Search } from '@lucide/vue'

defineProps<{ placeholder: string }>()
const text = defineModel<string>({ required: true })
</script>

<template>
  <label class="row picker-search">
    <Search />
    <input v-model="text" class="grow" :placeholder :aria-label="placeholder" spellcheck="false" data-stop />
  </label>
</template>

<style scoped>
.picker-search {
  flex: none;
  margin: -6px -6px 6px;
  padding: 0 14px;
  border-bottom: 1px solid var(--line);
  color: var(--text-faint);
}

input {
  height: 38px;
  padding: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
  font: inherit;
}

input::placeholder {
  color: var(--text-faint);
}
</style>
