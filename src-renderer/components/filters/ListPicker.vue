<script setup lang="ts">
import { Ban } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { computed, shallowRef } from 'vue'
import { mediaPath } from '@contract/media-path'
import { useReply } from '@renderer/app/links/service'
import { wholeNumber } from '../format'
import IconButton from '../layout/IconButton.vue'
import type { Options } from './facets'
import type { FilterState, ListFilter, Option } from './filter'
import PickerRow from './PickerRow.vue'
import PickerSearch from './PickerSearch.vue'
import { valuesOf } from './state'
import { optionLabel } from './summary'
import TickBox from './TickBox.vue'
import { domainsIn, entriesIn } from './typed-values'

const { filter, source } = defineProps<{ filter: ListFilter; source: Options }>()
const draft = defineModel<FilterState>({ required: true })
const emit = defineEmits<{ done: [] }>()

/** A facet can hold thousands of values. Typing reaches the rest. */
const mostRows = 100

const text = shallowRef('')
const refusal = shallowRef('')
const included = computed(() => valuesOf(draft.value, filter.include))
const excluded = computed(() => valuesOf(draft.value, filter.exclude))
/** What was set on opening, or typed since, stays on top: rows do not move as they are ticked. */
const pinned = shallowRef([...included.value, ...excluded.value])

const brandName = shallowRef('')
const lookup = useReply(
  () => (brandName.value ? { endpoint: 'lookup.one' as const, params: { q: brandName.value } } : undefined),
  { purpose: 'brands' },
)
const request = computed(() => (filter.entry === 'brands' ? lookup : source))

const matching = computed(() => {
  const found = lookup.answer.value?.value.matches.map(({ brand }) => ({
    value: brand.id,
    note: brand.niche,
  }))
  const offered = new Map<string, Option>((found ?? source.options.value)?.map((each) => [each.value, each]))
  const wanted = text.value.trim().toLowerCase()
  return [...new Set([...pinned.value, ...offered.keys()])]
    .map((value) => offered.get(value) ?? { value })
    .map((option) => ({ ...option, label: optionLabel(filter, option) }))
    .filter(({ value, label }) => `${label}\n${value}`.toLowerCase().includes(wanted))
})

function set(include: string[], exclude: string[]): boolean {
  const fits = include.length <= (filter.limit ?? Infinity)
  refusal.value = fits
    ? ''
    : `That makes ${wholeNumber(include.length)}. The service takes at most ${filter.limit ?? 0} at once.`
  if (fits) draft.value = { [filter.include]: include, ...(filter.exclude && { [filter.exclude]: exclude }) }
  return fits
}

const less = (values: string[], value: string): string[] => values.filter((each) => each !== value)
const flip = (values: string[], value: string): string[] =>
  values.includes(value) ? less(values, value) : [...values, value]

function toggle(value: string): void {
  if (excluded.value.includes(value)) set(included.value, less(excluded.value, value))
  else if (set(flip(included.value, value), excluded.value) && filter.entry === 'brands')
    pinned.value = [...new Set([...pinned.value, value])]
}

function add(values: string[]): void {
  if (!set([...new Set([...included.value, ...values])], excluded.value)) return
  pinned.value = [...new Set([...values, ...pinned.value])]
  text.value = ''
}

function enter(): void {
  const [first] = matching.value
  if (!text.value.trim()) emit('done')
  else if (filter.entry === 'brands') {
    const domains = domainsIn(text.value)
    if (domains.length > 0) add(domains)
    else [brandName.value, text.value] = [text.value.trim().slice(0, 255), '']
  } else if (first) toggle(first.value)
  else if (filter.entry) add(entriesIn(text.value))
}

const nothingFound = computed(() => {
  if (filter.entry === 'brands')
    return brandName.value && !text.value
      ? `No brand matches “${brandName.value}”.`
      : 'Type a name or paste domains, then press Enter.'
  return filter.entry ? 'Press Enter to use it as typed.' : 'Nothing matches.'
})
</script>

<template>
  <PickerSearch
    v-model="text"
    :placeholder="filter.entry === 'brands' ? 'Name or domains' : 'Find'"
    @keydown.enter.prevent="enter"
  />
  <div class="options">
    <div
      v-for="{ value, label, icon, count, note } in matching.slice(0, mostRows)"
      :key="value"
      class="row option"
    >
      <PickerRow class="grow" :label :count :note :checked="included.includes(value)" @click="toggle(value)">
        <TickBox :on="included.includes(value)" :excluded="excluded.includes(value)" />
        <img v-if="icon" :src="mediaPath(icon, 'picture')" alt="" loading="lazy" />
      </PickerRow>
      <IconButton
        v-if="filter.exclude"
        :icon="Ban"
        :label="`Exclude ${label}`"
        :pressed="excluded.includes(value)"
        @click="set(less(included, value), flip(excluded, value))"
      />
    </div>
    <p v-if="request.loading.value" class="faint">Loading…</p>
    <p v-else-if="request.failure.value" class="faint">
      {{ request.failure.value.message }} <button class="link" @click="request.retry">Try again</button>
    </p>
    <p v-else-if="matching.length === 0" class="faint">{{ nothingFound }}</p>
    <p v-else-if="matching.length > mostRows" class="faint">
      Type to find {{ wholeNumber(matching.length - mostRows) }} more.
    </p>
  </div>
  <p v-if="refusal" role="alert" class="refusal">{{ refusal }}</p>
  <div class="row foot">
    <span class="grow faint">
      {{ included.length }} chosen{{ excluded.length > 0 ? `, ${excluded.length} excluded` : '' }}
    </span>
    <NButton size="small" type="primary" @click="emit('done')">Apply</NButton>
  </div>
</template>

<style scoped>
.options {
  overflow: hidden auto;
}

.option {
  gap: 0;
}

.option > .grow {
  flex: 1;
}

.option:not(:hover, :focus-within) > .icon-button[aria-pressed='false'] {
  opacity: 0.35;
}

img {
  width: 16px;
  height: 16px;
  object-fit: contain;
}

p {
  padding: 6px 8px;
}

.refusal {
  color: var(--bad);
  font-size: 12px;
}

.foot {
  margin-top: 6px;
  padding: 8px 4px 2px 8px;
  border-top: 1px solid var(--line);
}
</style>
