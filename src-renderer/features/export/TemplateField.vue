<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { NInput } from 'naive-ui'
import { nextTick, useTemplateRef, watchEffect } from 'vue'
import { settle } from '@contract/failure'
import { exportLimits, nameTokens, type NameToken } from '@contract/operations/export'
import type { AdKey } from '@contract/records/ad'
import { db } from '@renderer/app/links/engine'
import { main } from '@renderer/app/links/main'
import { words } from '@renderer/components/format'
import { readExported } from '@renderer/engine/briefs/export/read'

const { keys, within } = defineProps<{ keys: readonly AdKey[]; within: string[] }>()
const template = defineModel<string>({ required: true })
const emit = defineEmits<{ checked: [usable: boolean] }>()

const labels: Partial<Record<NameToken, string>> = { days: 'Days running', date: 'Start date' }
const field = useTemplateRef('field')
const samples = computedAsync(() => readExported(db, keys.slice(0, 3), within), [])

// Main names the samples with the function that names the files.
const preview = computedAsync(() => {
  const input = { template: template.value, items: samples.value, total: keys.length }
  return settle(() => main('export.preview', input))
})
watchEffect(() => emit('checked', preview.value?.ok !== false))

/** At the caret while the field is being edited, and otherwise at the end. */
async function insert(text: string): Promise<void> {
  const input = field.value?.inputElRef
  if (!input) return
  const { length } = template.value
  const [start, end] = document.activeElement === input ? [input.selectionStart, input.selectionEnd] : []
  const before = template.value.slice(0, start ?? length)
  const head = before + (text !== '/' && /[\w}]$/.test(before) ? ' ' : '') + text
  template.value = (head + template.value.slice(end ?? length)).slice(0, exportLimits.template)
  await nextTick()
  input.setSelectionRange(head.length, head.length)
}
</script>

<template>
  <div class="stack field">
    <label class="faint" for="export-template">File names</label>
    <NInput
      ref="field"
      v-model:value="template"
      :maxlength="exportLimits.template"
      :status="preview?.ok === false ? 'error' : undefined"
      placeholder="{brand} {headline} {id}"
      :input-props="{ id: 'export-template' }"
    />
    <div class="row tokens" role="group" aria-label="Add a field to the name" @mousedown.prevent>
      <button v-for="token in nameTokens" :key="token" type="button" @click="insert(`{${token}}`)">
        {{ labels[token] ?? words(token) }}
      </button>
      <button type="button" @click="insert('/')">/ Subfolder</button>
    </div>
    <output class="preview" aria-label="Preview of the names">
      <template v-if="preview?.ok">
        <span v-for="(path, at) in preview.value" :key="at" class="truncate" :title="path">{{ path }}</span>
      </template>
      <span v-else class="problem">{{ preview?.error.message }}</span>
    </output>
  </div>
</template>

<style scoped>
.field {
  gap: 6px;
}

.tokens {
  flex-wrap: wrap;
  gap: 4px;
}

.tokens button {
  padding: 2px 8px;
  border: 1px solid var(--line);
  border-radius: 6px;
  color: var(--text-soft);
  font-size: 12px;
}

.tokens button:hover {
  background: var(--accent-wash);
  color: var(--accent-text);
}

.preview {
  display: grid;
  align-content: center;
  min-height: 74px;
  padding: 8px 10px;
  border-radius: 8px;
  background: var(--well);
  color: var(--text-soft);
  font-size: 12px;
  line-height: 19px;
}

.problem {
  color: var(--bad);
}
</style>
