<script setup lang="ts">
import { Monitor, Moon, Sun } from '@lucide/vue'
import { themes } from '@contract/operations/session'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { words } from '@renderer/components/format'

const session = useSession()
const icons = { system: Monitor, light: Sun, dark: Moon }
</script>

<template>
  <section class="panel row" aria-label="Appearance">
    <h2 class="grow">Appearance</h2>
    <div class="row choices" role="group" aria-label="Theme">
      <button
        v-for="theme in themes"
        :key="theme"
        class="row"
        :aria-pressed="theme === session.current.theme"
        @click="main('session.setTheme', { theme })"
      >
        <component :is="icons[theme]" />{{ words(theme) }}
      </button>
    </div>
  </section>
</template>

<style scoped>
.choices {
  gap: 2px;
  padding: 3px;
  border-radius: 9px;
  background: var(--well);
}

button {
  gap: 6px;
  height: 28px;
  padding: 0 12px;
  border-radius: 7px;
  color: var(--text-soft);
  font-weight: 500;
}

button[aria-pressed='true'] {
  background: var(--raised);
  box-shadow: 0 0 0 1px var(--line-strong);
  color: var(--text);
}
</style>
