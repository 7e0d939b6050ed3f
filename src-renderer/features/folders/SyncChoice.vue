<script setup lang="ts">
import { useFolders } from './store'

const synced = defineModel<boolean>({ required: true })
const folders = useFolders()
</script>

<template>
  <label v-if="folders.status?.canSync" class="row soft">
    <input v-model="synced" type="checkbox" />Sync the new folder with my account
  </label>
  <p v-else class="faint">The new folder will be on this computer only.</p>
</template>

<style scoped>
input {
  margin: 0;
  accent-color: var(--accent);
}
</style>
