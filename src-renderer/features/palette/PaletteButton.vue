<script setup lang="ts">
import { Search } from '@lucide/vue'
import { runCommand } from '@renderer/app/commands'
import { shortcutLabel } from '@renderer/app/shortcuts'
</script>

<template>
  <button class="row" @click="runCommand('palette')">
    <Search /><span class="grow truncate">Jump to…</span><kbd>{{ shortcutLabel('Mod+K') }}</kbd>
  </button>
</template>

<style scoped>
button {
  width: 100%;
  height: 30px;
  margin-bottom: 8px;
  padding: 0 6px 0 7px;
  border: 1px solid var(--line);
  border-radius: 7px;
  background: var(--surface);
  color: var(--text-faint);
}
</style>
