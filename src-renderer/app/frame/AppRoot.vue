<script setup lang="ts">
import { darkTheme, NConfigProvider } from 'naive-ui'
import { defineAsyncComponent } from 'vue'
import DialogHost from '@renderer/components/feedback/DialogHost.vue'
import ToastHost from '@renderer/components/feedback/ToastHost.vue'
import { useSession } from '../session'
import { isDark, themeOverrides } from '../theme'
import AppFrame from './AppFrame.vue'

const WelcomeScreen = defineAsyncComponent(() => import('@renderer/features/connect/WelcomeScreen.vue'))
const LibraryUnavailable = defineAsyncComponent(
  () => import('@renderer/features/settings/LibraryUnavailable.vue'),
)

const session = useSession()
</script>

<template>
  <NConfigProvider abstract :theme="isDark ? darkTheme : null" :theme-overrides="themeOverrides">
    <LibraryUnavailable
      v-if="session.current.library.status === 'unavailable'"
      :library="session.current.library"
    />
    <WelcomeScreen v-else-if="session.current.firstStart" />
    <AppFrame v-else />
    <DialogHost />
    <ToastHost />
  </NConfigProvider>
</template>
