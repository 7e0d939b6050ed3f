<script setup lang="ts">
import { Tag } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { wholeNumber } from '@renderer/components/format'
import { cleanTag } from '@renderer/engine/organise/tag-names'
import { completeTag } from './complete'
import { useTagCounts } from './tag-counts'
import { byName } from './tag-edits'
import TagChoices from './TagChoices.vue'

const { tag } = defineProps<{ tag: string }>()
const emit = defineEmits<{ close: [into?: string] }>()

const counts = useTagCounts()
const typed = shallowRef('')
const choices = computed(() =>
  completeTag(cleanTag(typed.value), [...counts.value.keys()].filter((each) => each !== tag).sort(byName)),
)
</script>

<template>
  <AppDialog :title="`Merge “${tag}” into…`" :width="400" @close="emit('close')">
    <TagChoices
      v-slot="{ tag: other }"
      v-model="typed"
      :choices
      placeholder="Find a tag"
      empty="No other tag fits."
      @choose="emit('close', $event)"
    >
      <Tag class="soft" />
      <span class="grow truncate">{{ other }}</span>
      <span class="faint">{{ wholeNumber(counts.get(other) ?? 0) }}</span>
    </TagChoices>
  </AppDialog>
</template>
