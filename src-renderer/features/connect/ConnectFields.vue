<script setup lang="ts">
import { NInput } from 'naive-ui'
import { useSession } from '@renderer/app/session'

defineProps<{ problem?: string }>()
const key = defineModel<string>('apiKey', { required: true })
const address = defineModel<string>('address', { required: true })

const session = useSession()
</script>

<template>
  <label>
    API key
    <NInput
      v-model:value="key"
      type="password"
      show-password-on="click"
      placeholder="From the service’s web app"
    />
  </label>
  <label>
    Service address
    <NInput v-model:value="address" placeholder="Fills itself in for a bsk_ key" />
  </label>
  <p v-if="problem" class="problem selectable" role="alert">{{ problem }}</p>
  <p class="faint">
    {{
      session.current.hasKeychain
        ? 'Your key is encrypted with this computer’s keychain and goes only to the service.'
        : 'This computer has no keychain, so your key is kept in memory only. You will enter it at each start.'
    }}
  </p>
</template>

<style scoped>
label {
  display: grid;
  gap: 5px;
  font-weight: 500;
}

.problem {
  padding: 8px 10px;
  border-radius: 7px;
  background: color-mix(in srgb, var(--bad) 8%, transparent);
  color: var(--bad);
}
</style>
