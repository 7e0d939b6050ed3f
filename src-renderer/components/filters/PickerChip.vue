<script setup lang="ts">
import { ChevronDown, X } from '@lucide/vue'
import { NPopover } from 'naive-ui'
import { useTemplateRef, watch, type Component } from 'vue'
import { moveFocus } from './roving'

/** A chip that opens a panel. With a `value` it shows as set, and can be cleared. */
const { placement = 'bottom-start' } = defineProps<{
  label: string
  value?: string
  icon?: Component
  placement?: 'bottom-start' | 'bottom-end'
}>()
const open = defineModel<boolean>('open', { default: false })
const emit = defineEmits<{ clear: [] }>()

const chip = useTemplateRef('chip')
const button = useTemplateRef('button')
const panel = useTemplateRef('panel')

watch(
  panel,
  (shown) =>
    requestAnimationFrame(() =>
      (shown?.querySelector<HTMLElement>('input, button') ?? shown)?.focus({ preventScroll: true }),
    ),
  { flush: 'post' },
)
watch(open, (isOpen) => {
  if (!isOpen && panel.value?.contains(document.activeElement)) button.value?.focus()
})

function clickedOutside({ target }: MouseEvent): void {
  if (!(target instanceof Node && chip.value?.contains(target))) open.value = false
}

/** The panel is at the end of the page, so Tab would otherwise leave it open and go nowhere useful. */
function wrapFocus(event: KeyboardEvent): void {
  const stops = [...(panel.value?.querySelectorAll<HTMLElement>('input, button:enabled') ?? [])]
  if (event.shiftKey) stops.reverse()
  if (event.target !== stops.at(-1)) return
  event.preventDefault()
  stops[0]?.focus()
}
</script>

<template>
  <NPopover
    :show="open"
    trigger="manual"
    raw
    :placement
    :show-arrow="false"
    :animated="false"
    style="border-radius: var(--radius)"
    @clickoutside="clickedOutside"
  >
    <template #trigger>
      <span ref="chip" class="filter-chip" :class="{ set: value, open }">
        <button
          ref="button"
          type="button"
          class="row"
          aria-haspopup="dialog"
          :aria-expanded="open"
          :aria-label="value ? `${label}: ${value}` : label"
          @click="open = !open"
        >
          <component :is="icon" v-if="icon" />
          {{ label }}
          <b v-if="value" class="truncate">{{ value }}</b>
          <ChevronDown v-else-if="!icon" />
        </button>
        <button
          v-if="value"
          type="button"
          class="clear"
          :aria-label="`Clear ${label}`"
          @click="emit('clear')"
        >
          <X />
        </button>
      </span>
    </template>
    <div
      ref="panel"
      class="picker"
      role="dialog"
      :aria-label="label"
      tabindex="-1"
      @keydown="moveFocus"
      @keydown.tab="wrapFocus"
      @keydown.esc.stop="open = false"
    >
      <slot />
    </div>
  </NPopover>
</template>

<style scoped>
.filter-chip {
  display: inline-flex;
  flex: none;
  height: 26px;
  border: 1px solid var(--line);
  border-radius: 7px;
  color: var(--text-soft);
  font-size: 12px;
  white-space: nowrap;
}

.filter-chip:hover,
.filter-chip.open {
  border-color: var(--line-strong);
  background: var(--hover);
}

.filter-chip.set {
  border-color: transparent;
  background: var(--accent-wash);
}

.filter-chip button {
  gap: 5px;
  padding: 0 8px;
  border-radius: 6px;
}

.filter-chip .clear {
  display: grid;
  place-items: center;
  margin-left: -6px;
  padding: 0 6px;
}

.clear:hover {
  color: var(--text);
}

.filter-chip .lucide {
  width: 13px;
  height: 13px;
}

b {
  max-width: 200px;
  color: var(--accent-text);
  font-weight: 600;
}

.picker {
  display: flex;
  flex-direction: column;
  width: 284px;
  max-height: min(440px, 66vh);
  padding: 6px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  outline: 0;
  background: var(--raised);
  box-shadow: var(--shadow);
}
</style>
