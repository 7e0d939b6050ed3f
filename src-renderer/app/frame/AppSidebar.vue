<script setup lang="ts">
import { Settings } from '@lucide/vue'
import AppMark from '@renderer/components/layout/AppMark.vue'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import { useSession } from '../session'
import FrameRegion from './FrameRegion.vue'

const session = useSession()
</script>

<template>
  <nav aria-label="Sidebar">
    <div class="row name">
      <AppMark :size="22" />
      <strong class="grow">Swipekeep</strong>
      <span v-if="session.isDemo" class="demo" title="Every brand, ad and figure here is invented">Demo</span>
    </div>
    <div class="group"><FrameRegion region="places" /></div>
    <div class="group sections"><FrameRegion region="sidebar" /></div>
    <div class="group"><SidebarLink to="/settings" :icon="Settings" label="Settings" /></div>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  min-height: 0;
}

.name {
  height: 52px;
  margin-top: 8px;
  padding: 0 14px 0 16px;
  font-size: 14px;
}

.demo {
  padding: 1px 8px;
  border-radius: 99px;
  background: #ffd666;
  color: #3d2b00;
  font-size: 11px;
  font-weight: 600;
}

.group {
  padding: 2px 8px;
}

.sections {
  flex: 1;
  padding-bottom: 14px;
  overflow: hidden auto;
  /* What scrolls out of view fades, rather than running into the fixed links above and below. */
  mask-image: linear-gradient(transparent, #000 12px, #000 calc(100% - 16px), transparent);
}
</style>
