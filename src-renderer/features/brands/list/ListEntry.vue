<script setup lang="ts">
import { useFileDialog } from '@vueuse/core'
import { NButton, NInput } from 'naive-ui'
import { shallowRef } from 'vue'
import { toFailure } from '@contract/failure'
import { checkListSize } from './read-list'
import { useBrandList } from './store'

const list = useBrandList()
const typed = shallowRef('')
const problem = shallowRef<string>()

/** FileReader, unlike `text()`, follows the byte order mark that spreadsheets write. */
function textOf(file: File): Promise<string> {
  checkListSize(file.size)
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result as string),
      onerror: () => reject(new Error(`${file.name} could not be read.`)),
    })
    reader.readAsText(file)
  })
}

async function start(source: File | string): Promise<void> {
  try {
    list.start(typeof source === 'string' ? source : await textOf(source))
  } catch (error) {
    problem.value = toFailure(error).message
  }
}

const picker = useFileDialog({ accept: '.csv,.tsv,.txt,text/*', multiple: false, reset: true })
picker.onChange((files) => void (files?.[0] && start(files[0])))
</script>

<template>
  <div class="page">
    <form class="stack" @submit.prevent="start(typed)">
      <h2>Turn a list into brands</h2>
      <p class="soft">
        Paste names, sites or @handles, one to a line, or open a CSV with a brand or website column. Up to
        10,000 lines. Looking them up costs no requests.
      </p>
      <NInput
        v-model:value="typed"
        type="textarea"
        :rows="12"
        :placeholder="'copperleaf.example\nTinkertrove\n@marlowsupply'"
        :input-props="{ 'aria-label': 'Brands' }"
      />
      <p v-if="problem" class="problem" role="alert">{{ problem }}</p>
      <div class="row">
        <NButton type="primary" attr-type="submit" :disabled="!typed.trim()">Look up</NButton>
        <NButton @click="picker.open()">Open a file…</NButton>
      </div>
    </form>
  </div>
</template>

<style scoped>
form {
  max-width: 620px;
  margin: 24px auto;
}

h2 {
  font-size: 16px;
  font-weight: 600;
}

.problem {
  color: var(--bad);
}
</style>
