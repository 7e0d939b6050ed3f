<script setup lang="ts">
import FrameRegion from '@renderer/app/frame/FrameRegion.vue'
import { useSession } from '@renderer/app/session'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'

const session = useSession()
</script>

<template>
  <div class="view">
    <ViewHeader title="Settings" :detail="`Swipekeep ${session.current.version}`" />
    <div class="page">
      <div class="stack sections"><FrameRegion region="settings" /></div>
    </div>
  </div>
</template>

<style scoped>
.sections {
  gap: 16px;
  max-width: 720px;
  margin: 0 auto;
}
</style>
