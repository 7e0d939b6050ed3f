<script setup lang="ts">
import { Shuffle, Sprout } from '@lucide/vue'
import { NButton, NInput } from 'naive-ui'
import { shallowRef, watch } from 'vue'
import PickerChip from '@renderer/components/filters/PickerChip.vue'
import { longestSeed } from './search'

const { seed } = defineProps<{ seed: string }>()
const emit = defineEmits<{ seed: [seed: string]; shuffle: [] }>()

const open = shallowRef(false)
const typed = shallowRef('')
watch(open, () => (typed.value = seed))

function use(): void {
  emit('seed', typed.value)
  open.value = false
}
</script>

<template>
  <PickerChip v-model:open="open" label="Seed" :icon="Sprout" placement="bottom-end">
    <form class="stack" @submit.prevent="use">
      <div class="row">
        <NInput
          v-model:value="typed"
          size="small"
          :maxlength="longestSeed"
          :input-props="{ 'aria-label': 'Seed' }"
        />
        <NButton size="small" type="primary" attr-type="submit">Use</NButton>
      </div>
      <p class="faint">The same seed and filters give the same ads again. A saved search keeps its seed.</p>
    </form>
  </PickerChip>
  <NButton size="small" title="1 request" @click="emit('shuffle')">
    <template #icon><Shuffle /></template>
    Shuffle
  </NButton>
</template>

<style scoped>
form {
  padding: 8px;
}
</style>
