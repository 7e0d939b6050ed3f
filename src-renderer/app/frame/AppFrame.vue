<script setup lang="ts">
import { RouterView } from 'vue-router'
import { useCommands } from '../commands'
import AppSidebar from './AppSidebar.vue'
import FrameRegion from './FrameRegion.vue'

useCommands()
</script>

<template>
  <div class="frame">
    <AppSidebar />
    <main><RouterView /></main>
    <footer class="row"><FrameRegion region="statusBar" /></footer>
    <FrameRegion region="overlays" />
  </div>
</template>

<style scoped>
.frame {
  display: grid;
  grid-template: minmax(0, 1fr) 30px / clamp(212px, 16.5vw, 260px) minmax(0, 1fr);
  height: 100%;
}

main {
  display: flex;
  margin: 8px 8px 0 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}

footer {
  grid-column: 1 / -1;
  gap: 2px;
  padding: 0 10px;
}
</style>
