<script setup lang="ts">
import { contributions } from '@renderer/app/feature'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { labelOf } from '@renderer/components/browser/ad-actions'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'

const emit = defineEmits<{ close: [] }>()

const groups: Record<string, { label: string; keys?: string[] }[]> = {
  'In a list': [
    { label: 'Move', keys: ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'] },
    { label: 'First and last', keys: ['Home', 'End'] },
    { label: 'Extend the selection', keys: ['Shift+Arrows'] },
    { label: 'Select all', keys: ['Mod+A'] },
    { label: 'Clear the selection', keys: ['Escape'] },
    { label: 'Preview', keys: ['Space'] },
    { label: 'Open', keys: ['Enter'] },
    { label: 'Search the catalogue', keys: ['/'] },
  ],
  'Selected ads': contributions('adActions').map((action) => ({
    label: labelOf(action, { keys: [], origin: { place: 'library' } }),
    keys: action.keys?.filter((key) => key !== 'Backspace'),
  })),
  Anywhere: contributions('commands').map(({ label, keys }) => ({ label, keys: keys?.slice(0, 1) })),
}
</script>

<template>
  <AppDialog title="Keys" :width="900" @close="emit('close')">
    <div class="groups">
      <section v-for="(rows, name) in groups" :key="name" class="stack">
        <h3 class="faint">{{ name }}</h3>
        <p v-for="{ label, keys } in rows.filter((row) => row.keys)" :key="label" class="row">
          <span class="grow">{{ label }}</span>
          <kbd v-for="key in keys" :key>{{ shortcutLabel(key) }}</kbd>
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 32px;
}

.row {
  gap: 3px;
}
</style>
