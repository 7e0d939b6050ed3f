<script setup lang="ts">
import { NButton, NInput } from 'naive-ui'
import { shallowRef } from 'vue'
import AppDialog from './AppDialog.vue'
import type { NameQuestion } from './dialogs'

const { initial = '', maxLength = 100 } = defineProps<NameQuestion>()
const emit = defineEmits<{ close: [name?: string] }>()

const name = shallowRef(initial)
</script>

<template>
  <AppDialog :title @close="emit('close')" @submit="emit('close', name.trim())">
    <NInput
      v-model:value="name"
      :maxlength="maxLength"
      placeholder="Name"
      :input-props="{ 'aria-label': 'Name' }"
    />
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="!name.trim()">{{ action }}</NButton>
    </template>
  </AppDialog>
</template>
