<script setup lang="ts">
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import SegmentedChoice from '@renderer/components/layout/SegmentedChoice.vue'

const session = useSession()
const choices = { system: 'System', light: 'Light', dark: 'Dark' }
</script>

<template>
  <section class="panel row" aria-label="Appearance">
    <h2 class="grow">Appearance</h2>
    <SegmentedChoice
      :model-value="session.current.theme"
      label="Theme"
      :choices
      @update:model-value="main('session.setTheme', { theme: $event })"
    />
  </section>
</template>
