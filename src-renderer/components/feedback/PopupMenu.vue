<script setup lang="ts">
import { NDropdown, type DropdownOption } from 'naive-ui'
import { computed, h } from 'vue'
import { shortcutLabel } from '@renderer/app/shortcuts'
import { menu, type MenuItem } from './menu'
import { attempt } from './toasts'

const { items } = defineProps<{ x: number; y: number; items: MenuItem[] }>()

const aboveToasts = 6001

function option({ label, icon, shortcut, disabled }: MenuItem, key: number): DropdownOption {
  return {
    key,
    disabled,
    props: { role: 'menuitem' },
    icon: icon && (() => h(icon)),
    label: () =>
      h('span', { class: 'row' }, [
        h('span', { class: 'grow' }, label),
        shortcut && h('kbd', shortcutLabel(shortcut)),
      ]),
  }
}

const options = computed(() =>
  items.flatMap((item, index) => [
    ...(index > 0 && item.group !== items[index - 1]?.group
      ? [{ type: 'divider', key: `before ${index}` }]
      : []),
    option(item, index),
  ]),
)

function choose(index: number): void {
  const item = items[index]
  if (item) attempt(item.run)
}

function close(): void {
  menu.value = undefined
}
</script>

<template>
  <NDropdown
    show
    trigger="manual"
    placement="bottom-start"
    size="small"
    scrollable
    :animated="false"
    :z-index="aboveToasts"
    :x
    :y
    :options
    :menu-props="() => ({ role: 'menu', style: 'min-width: 200px; max-height: 90vh' })"
    @select="choose"
    @update:show="close"
    @clickoutside="close"
  />
</template>
