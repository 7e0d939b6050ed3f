<script setup lang="ts">
import { NSwitch } from 'naive-ui'
import { plural } from '@renderer/components/format'
import { analyses, type AnalysisKind } from '@renderer/engine/study/settings'
import { useAnalysis } from './state'

const { switches, waiting } = useAnalysis()

const wording: Record<AnalysisKind, { label: string; text: string }> = {
  fingerprints: {
    label: 'Find variants',
    text: 'Compares pictures and videos, to stack the ads that use one creative and to find similar ones.',
  },
  screenText: {
    label: 'Read on-screen text',
    text: 'Makes the words in pictures and in a video’s first three seconds searchable. It reads English only.',
  },
}
</script>

<template>
  <section class="panel stack" aria-label="Background analysis">
    <h2>Background analysis</h2>
    <p class="soft">
      It runs on this computer, newest ads first, and gives way while you work or download. It costs no
      requests. What it has found stays when you turn it off.
    </p>
    <div v-for="kind in analyses" :key="kind" class="row choice">
      <div class="grow">
        <p>
          {{ wording[kind].label }}
          <span v-if="waiting[kind]" class="faint">· {{ plural(waiting[kind], 'ad') }} left</span>
        </p>
        <p class="faint">{{ wording[kind].text }}</p>
      </div>
      <NSwitch
        :value="switches[kind]"
        :aria-label="wording[kind].label"
        @update:value="switches = { ...switches, [kind]: $event }"
      />
    </div>
  </section>
</template>

<style scoped>
.choice {
  gap: 20px;
}
</style>
