<script setup lang="ts">
import { Plus, Square, SquareCheck, SquareMinus } from '@lucide/vue'
import { computed, shallowReactive, shallowRef, type Component } from 'vue'
import type { AdKey } from '@contract/records/ad'
import { engine } from '@renderer/app/links/engine'
import AppDialog from '@renderer/components/feedback/AppDialog.vue'
import { attempt } from '@renderer/components/feedback/toasts'
import { plural, wholeNumber } from '@renderer/components/format'
import { spellTag, splitTags, tagIdentity } from '@renderer/engine/organise/tag-names'
import { completeTag } from './complete'
import { useTagCounts } from './tag-counts'
import { addTags, byName, removeTag } from './tag-edits'
import TagChoices from './TagChoices.vue'

const { keys } = defineProps<{ keys: readonly AdKey[] }>()
const emit = defineEmits<{ close: [] }>()

const counts = useTagCounts()
const typed = shallowRef('')

/** How many of these ads had each tag when the dialog opened, and what has been chosen since. */
const before = shallowRef(new Map<string, number>())
const chosen = shallowReactive(new Map<string, number>())
attempt(async () => (before.value = await engine('tags.among', keys)))
const holders = (tag: string): number => chosen.get(tag) ?? before.value.get(tag) ?? 0

// The ads' own tags come first, and a row stays where it is when it is ticked.
const known = computed(() =>
  [...new Set([...counts.value.keys(), ...before.value.keys(), ...chosen.keys()])].sort(
    (a, b) => Number(before.value.has(b)) - Number(before.value.has(a)) || byName(a, b),
  ),
)

const parts = computed(() => splitTags(typed.value))
const choices = computed(() => {
  if (parts.value.length > 1) return [parts.value.join(', ')]
  const [text = ''] = parts.value
  const fitting = completeTag(text, known.value).slice(0, 199)
  return !text || fitting.some((tag) => tagIdentity(tag) === tagIdentity(text)) ? fitting : [...fitting, text]
})

function iconOf(tag: string): Component {
  if (!known.value.includes(tag)) return Plus
  return holders(tag) === keys.length ? SquareCheck : holders(tag) > 0 ? SquareMinus : Square
}

function choose(choice: string, last: boolean): void {
  const isList = parts.value.length > 1
  const tags = [...new Set((isList ? parts.value : [choice]).map((tag) => spellTag(tag, known.value)))]
  const removing = !isList && holders(choice) === keys.length
  for (const tag of tags) chosen.set(tag, removing ? 0 : keys.length)
  attempt(() => (removing ? removeTag(keys, choice) : addTags(keys, tags)))
  if (last) emit('close')
  else typed.value = ''
}
</script>

<template>
  <AppDialog
    :title="`Tag ${plural(keys.length, 'ad')}`"
    :width="400"
    @close="emit('close')"
    @submit="emit('close')"
  >
    <TagChoices
      v-slot="{ tag }"
      v-model="typed"
      :choices
      placeholder="Find or create a tag"
      empty="No tags yet. Type the first one."
      @choose="choose"
    >
      <component :is="iconOf(tag)" :class="holders(tag) > 0 ? 'link' : 'soft'" />
      <span v-if="known.includes(tag)" class="grow truncate">{{ tag }}</span>
      <span v-else class="grow truncate">{{ parts.length > 1 ? 'Add' : 'Create' }} “{{ tag }}”</span>
      <span v-if="holders(tag) === keys.length" class="faint">Remove</span>
      <span v-else-if="holders(tag) > 0" class="faint">
        {{ wholeNumber(holders(tag)) }} of {{ wholeNumber(keys.length) }}
      </span>
    </TagChoices>
    <p class="faint"><kbd>Enter</kbd> applies. <kbd>Shift+Enter</kbd> keeps this open for more.</p>
  </AppDialog>
</template>
