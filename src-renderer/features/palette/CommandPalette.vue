<script setup lang="ts">
import { Search } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { NModal } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { isPlatform } from '@contract/records/ad'
import { parseAdLink } from '@contract/records/links'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { useReply } from '@renderer/app/links/service'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { toLookup } from '../brands/lookup'
import { adLinkChoice, brandChoices, localChoices, searchChoices, type Choice } from './choices'

const emit = defineEmits<{ close: [run?: Choice['run']] }>()

const typed = shallowRef('')
const text = computed(() => typed.value.trim())
const isAdLink = computed(() => isPlatform(parseAdLink(text.value)?.source ?? ''))
const folders = useLive(() => db.folders.toArray())

// A lookup is free but counts toward the rate limit, so it waits for a pause in the typing.
const settled = refDebounced(text, 450)
const wantsBrands = computed(() => text.value.length > 1 && !isAdLink.value)
const lookup = useReply(
  () =>
    wantsBrands.value && settled.value === text.value
      ? { endpoint: 'lookup.one' as const, params: { ...toLookup(text.value), limit: 8 } }
      : undefined,
  { purpose: 'brands' },
)

const choices = computed((): Choice[] => {
  if (isAdLink.value) return [adLinkChoice(text.value)]
  const found = lookup.answer.value?.value
  return [
    ...localChoices(text.value, folders.value ?? []),
    ...(found ? brandChoices(found, text.value) : []),
    ...(text.value ? searchChoices(text.value) : []),
  ]
})

const hint = computed(() => {
  if (!wantsBrands.value) return 'Type a brand’s name, site or @handle, or paste a link to an ad.'
  if (lookup.failure.value) return lookup.failure.value.message
  if (!lookup.answer.value) return 'Looking for brands…'
  return lookup.answer.value.value.matches.length > 0
    ? 'Looking up brands costs no requests.'
    : 'No brand matches.'
})

const active = shallowRef(0)
watch(text, () => (active.value = 0))
watch(active, () => document.getElementById(`choice-${active.value}`)?.scrollIntoView({ block: 'nearest' }))

function move(by: number): void {
  active.value = (active.value + by + choices.value.length) % choices.value.length
}
</script>

<template>
  <NModal show transform-origin="center" @update:show="emit('close')">
    <div class="palette" role="dialog" aria-modal="true" aria-label="Jump to">
      <label class="row field">
        <Search />
        <input
          v-model="typed"
          class="grow"
          role="combobox"
          aria-label="Brand, ad link or command"
          aria-expanded="true"
          aria-controls="choices"
          :aria-activedescendant="`choice-${active}`"
          placeholder="Brand, ad link or command"
          @keydown.down.prevent="move(1)"
          @keydown.up.prevent="move(-1)"
          @keydown.enter.prevent="emit('close', choices[active]?.run)"
        />
      </label>
      <div id="choices" role="listbox" aria-label="Choices">
        <div
          v-for="(choice, index) in choices"
          :id="`choice-${index}`"
          :key="index"
          class="row choice"
          role="option"
          :aria-selected="index === active"
          @mousemove="active = index"
          @click="emit('close', choice.run)"
        >
          <component :is="choice.icon ?? Search" class="soft" />
          <span class="grow truncate"
            >{{ choice.label }} <span class="faint detail">{{ choice.detail }}</span></span
          >
          <span class="faint">{{ choice.note }}</span>
          <kbd v-if="choice.shortcut">{{ shortcutLabel(choice.shortcut) }}</kbd>
        </div>
      </div>
      <p class="faint hint" role="status">{{ hint }}</p>
    </div>
  </NModal>
</template>

<style scoped>
.palette {
  align-self: flex-start;
  width: 620px;
  margin-top: 12vh;
  border: 1px solid var(--line);
  border-radius: 14px;
  background: var(--raised);
  box-shadow: var(--shadow);
}

.field {
  gap: 10px;
  padding: 0 16px;
  color: var(--text-faint);
}

input {
  height: 50px;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
  font: inherit;
  font-size: 15px;
}

input::placeholder {
  color: var(--text-faint);
}

#choices {
  max-height: min(400px, 55vh);
  padding: 6px;
  overflow: auto;
  border-block: 1px solid var(--line);
}

.choice {
  gap: 10px;
  height: 36px;
  padding: 0 10px;
  border-radius: 7px;
  cursor: pointer;
}

.choice[aria-selected='true'] {
  background: var(--hover);
}

.detail {
  margin-left: 6px;
}

.hint {
  padding: 8px 16px;
}
</style>
