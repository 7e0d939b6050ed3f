import { usePreferredDark } from '@vueuse/core'
import type { GlobalThemeOverrides } from 'naive-ui'
import { computed, watchEffect } from 'vue'

const light = {
  frame: '#f6f6f8',
  surface: '#ffffff',
  raised: '#ffffff',
  well: '#f1f1f4',
  hover: '#ececf1',
  line: '#e4e4ea',
  'line-strong': '#cfcfd9',
  text: '#17171c',
  'text-soft': '#4b4b57',
  'text-faint': '#676775',
  accent: '#5b4bf5',
  'accent-hover': '#4b3be0',
  'accent-text': '#4f3fe6',
  'accent-wash': '#eeecff',
  good: '#0d7a48',
  warn: '#975a00',
  bad: '#c9303c',
}

const dark: typeof light = {
  frame: '#111114',
  surface: '#18181c',
  raised: '#212127',
  well: '#0f0f12',
  hover: '#2b2b33',
  line: '#2a2a32',
  'line-strong': '#3f3f4a',
  text: '#ededf2',
  'text-soft': '#b9b9c6',
  'text-faint': '#9494a3',
  accent: '#6657f6',
  'accent-hover': '#5b4bf5',
  'accent-text': '#aaa2ff',
  'accent-wash': '#27234a',
  good: '#4cd195',
  warn: '#f0b254',
  bad: '#ff7d86',
}

export const isDark = usePreferredDark()

/** Style sheets use these as `var(--name)`. Charts and naive-ui need the values themselves. */
export const colours = computed(() => (isDark.value ? dark : light))

watchEffect(() => {
  for (const [name, value] of Object.entries(colours.value))
    document.documentElement.style.setProperty(`--${name}`, value)
})

export const themeOverrides = computed((): GlobalThemeOverrides => {
  const c = colours.value
  const onAccent = '#ffffff'
  const field = { color: c.surface, border: `1px solid ${c['line-strong']}` }
  return {
    common: {
      fontFamily: "'Inter Variable', system-ui, sans-serif",
      fontSize: '13px',
      fontSizeSmall: '13px',
      fontSizeMedium: '13px',
      fontWeightStrong: '600',
      heightMedium: '32px',
      borderRadius: '7px',
      borderRadiusSmall: '5px',
      primaryColor: c.accent,
      primaryColorHover: c['accent-hover'],
      primaryColorPressed: c['accent-hover'],
      primaryColorSuppl: c.accent,
      successColor: c.good,
      warningColor: c.warn,
      errorColor: c.bad,
      textColor1: c.text,
      textColor2: c.text,
      textColor3: c['text-faint'],
      placeholderColor: c['text-faint'],
      bodyColor: c.frame,
      cardColor: c.surface,
      modalColor: c.raised,
      popoverColor: c.raised,
      borderColor: c['line-strong'],
      dividerColor: c.line,
      hoverColor: c.hover,
    },
    Button: {
      fontWeight: '500',
      textColorPrimary: onAccent,
      textColorHoverPrimary: onAccent,
      textColorPressedPrimary: onAccent,
      textColorFocusPrimary: onAccent,
      textColorDisabledPrimary: onAccent,
      textColorHover: c['accent-text'],
      textColorFocus: c['accent-text'],
      textColorTextPrimary: c['accent-text'],
      textColorTextHover: c['accent-text'],
    },
    Input: field,
    InternalSelection: field,
    Checkbox: { checkMarkColor: onAccent },
    InternalSelectMenu: { optionTextColorActive: c['accent-text'], optionCheckColor: c['accent-text'] },
    Tabs: { tabTextColorActiveLine: c['accent-text'], tabTextColorHoverLine: c['accent-text'] },
  }
})
