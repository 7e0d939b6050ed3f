<script setup lang="ts">
import { NInput } from 'naive-ui'
import { shallowRef } from 'vue'
import { engine } from '@renderer/app/links/engine'
import { useSession } from '@renderer/app/session'
import FormDialog from './FormDialog.vue'

const session = useSession()
const link = shallowRef('')
const add = (): Promise<string> => engine('boards.add', link.value)
</script>

<template>
  <FormDialog title="Add a board" action="Add" :ready="link.trim() !== ''" :run="add">
    <NInput
      v-model:value="link"
      placeholder="Link or id"
      :input-props="{ 'aria-label': 'Board link or id' }"
    />
    <p class="faint">
      The service does not list your boards, so open one in the web app and paste its address. Its folders are
      mirrored here.
      <template v-if="session.isDemo"
        >The demo has one with the id <b class="selectable">spring-launch</b>.</template
      >
    </p>
  </FormDialog>
</template>
