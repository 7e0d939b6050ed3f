<script setup lang="ts">
import { NButton } from 'naive-ui'
import { computed } from 'vue'
import { runCommand } from '@renderer/app/commands'
import { main } from '@renderer/app/links/main'
import { useSession } from '@renderer/app/session'
import { confirm } from '@renderer/components/feedback/dialogs'
import FactList from '@renderer/components/layout/FactList.vue'

const session = useSession()
const connection = computed(() => session.current.connection)

const keyPlaces = {
  keychain: 'Encrypted with this computer’s keychain',
  memory: 'In memory only, because this computer has no keychain',
  environment: 'Set by SWIPEKEEP_API_KEY, and not stored',
}

async function disconnect(): Promise<void> {
  const text = 'Swipekeep forgets your key. Your library stays as it is and keeps working offline.'
  if (await confirm({ title: 'Disconnect?', text, action: 'Disconnect' })) await main('session.disconnect')
}
</script>

<template>
  <section class="panel stack">
    <h2>Connection</h2>
    <p v-if="session.isDemo" class="soft">
      You are in the demo. Its brands, ads and figures are invented, and it has a library of its own.
    </p>
    <FactList
      v-else-if="connection"
      :facts="{
        Service: connection.address,
        Key: keyPlaces[connection.keyStorage],
        Problem: session.service.trouble?.message,
      }"
    />
    <p v-else class="soft">
      Not connected. Your library works without an account; searching the catalogue needs one.
    </p>
    <div class="row">
      <NButton v-if="connection?.mode === 'account'" @click="runCommand('connect')">Change key</NButton>
      <NButton v-else type="primary" @click="runCommand('connect')">Enter an API key</NButton>
      <NButton v-if="connection?.mode === 'account'" @click="disconnect">Disconnect</NButton>
      <NButton v-if="session.isDemo" @click="main('session.leaveDemo')">Leave the demo</NButton>
      <NButton v-else @click="main('session.startDemo')">Try the demo</NButton>
    </div>
  </section>
</template>
