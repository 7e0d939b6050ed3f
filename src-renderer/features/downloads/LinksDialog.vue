<script setup lang="ts">
import { NButton, NInput } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { plural, wholeNumber } from '@renderer/components/format'
import { maxPastedLinks, readPastedLinks } from '@renderer/engine/jobs/pasted-links'

const emit = defineEmits<{ close: [lines?: string[]] }>()

const maxLength = 1_000_000
const text = shallowRef('')
const lines = computed(() => (text.value.length > maxLength ? [] : text.value.split(/[\r\n]+/)))
const count = computed(() => readPastedLinks(lines.value).links.length)
const problem = computed(() => {
  if (count.value > maxPastedLinks || text.value.length > maxLength)
    return `One download takes up to ${wholeNumber(maxPastedLinks)} links. Paste them in parts.`
  return count.value === 0 && text.value.trim() ? 'There is no link to an ad or post here yet.' : undefined
})
</script>

<template>
  <AppDialog title="Download from links" :width="520" @close="emit('close')" @submit="emit('close', lines)">
    <p class="soft">Paste links from the Meta Ad Library, TikTok, Instagram or the service’s web app.</p>
    <NInput
      v-model:value="text"
      type="textarea"
      :rows="8"
      placeholder="https://www.facebook.com/ads/library/?id=…"
      :input-props="{ 'aria-label': 'Links', wrap: 'off' }"
    />
    <p class="faint" role="status">{{ problem ?? plural(count, 'link') }}</p>
    <template #actions>
      <NButton @click="emit('close')">Cancel</NButton>
      <NButton type="primary" attr-type="submit" :disabled="count === 0 || problem !== undefined"
        >Continue</NButton
      >
    </template>
  </AppDialog>
</template>
