<script setup lang="ts">
import { Search, Store } from '@lucide/vue'
import { refDebounced } from '@vueuse/core'
import { NModal } from 'naive-ui'
import { computed, shallowRef, watch } from 'vue'
import { isPlatform } from '@contract/records/ad'
import { parseAdLink } from '@contract/records/links'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import { useReply } from '@renderer/app/links/service'
import { shortcutLabel } from '@renderer/app/shortcuts'
import ChoiceList from '@renderer/components/choices/ChoiceList.vue'
import { useCursor } from '@renderer/components/choices/cursor'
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

const isLooking = computed(() => wantsBrands.value && !lookup.answer.value && !lookup.failure.value)
/** Holds the first brand's place, so that a quick Enter waits for it. */
const awaited: Choice = { label: 'Looking for brands…', icon: Store, run: () => undefined }

const choices = computed((): Choice[] => {
  if (isAdLink.value) return [adLinkChoice(text.value)]
  const found = lookup.answer.value?.value
  return [
    ...localChoices(text.value, folders.value ?? []),
    ...(found ? brandChoices(found, text.value) : []),
    ...(isLooking.value ? [awaited] : []),
    ...(text.value ? searchChoices(text.value) : []),
  ]
})

const hint = computed(() => {
  if (!wantsBrands.value) return 'Type a brand’s name, site or @handle, or paste a link to an ad.'
  if (lookup.failure.value) return lookup.failure.value.message
  return lookup.answer.value?.value.matches.length === 0
    ? 'No brand matches.'
    : 'Looking up brands costs no requests.'
})

let chosenEarly: string | undefined

function choose(choice: Choice): void {
  if (choice === awaited) chosenEarly = text.value
  else emit('close', choice.run)
}

watch(isLooking, () => {
  const found = chosenEarly === text.value ? lookup.answer.value?.value : undefined
  chosenEarly = undefined
  if (found?.matches.length) emit('close', brandChoices(found, text.value)[0]?.run)
})

const label = 'Brand, ad link or command'
const { id, active, field } = useCursor({ label, typed, choices: () => choices.value, choose })
</script>

<template>
  <NModal show transform-origin="center" @update:show="emit('close')">
    <div class="palette" role="dialog" aria-modal="true" aria-label="Jump to">
      <label class="row field">
        <Search />
        <input v-model="typed" v-bind="field" class="grow" :placeholder="label" />
      </label>
      <ChoiceList
        :id
        v-slot="{ choice }"
        v-model="active"
        class="choices"
        label="Choices"
        :choices
        @choose="choose"
      >
        <component :is="choice.icon ?? Search" class="soft" />
        <span class="grow truncate"
          >{{ choice.label }} <span class="faint detail">{{ choice.detail }}</span></span
        >
        <span class="faint">{{ choice.note }}</span>
        <kbd v-if="choice.shortcut">{{ shortcutLabel(choice.shortcut) }}</kbd>
      </ChoiceList>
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

.choices {
  --list-height: min(400px, 55vh);
  --list-padding: 6px;

  border-block: 1px solid var(--line);
}

.detail {
  margin-left: 6px;
}

.hint {
  padding: 8px 16px;
}
</style>
