<script setup lang="ts">
import { Cloud, CloudOff, FlaskConical, Hourglass, KeyRound, ShieldAlert } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { runCommand } from '@renderer/app/commands'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import { timeSpan } from '@renderer/components/format'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { now } from '@renderer/components/now'

const session = useSession()

const status = computed((): { icon: Component; text: string; tone?: 'good' | 'warn' | 'bad' } => {
  const { trouble, heldUntil } = session.service
  const code = trouble?.code
  if (session.current.keyNeededFor && !session.connected)
    return { icon: KeyRound, text: 'Enter your key again', tone: 'warn' }
  if (!session.connected) return { icon: KeyRound, text: 'Not connected' }
  if (code === 'invalid_api_key' || code === 'revoked_api_key')
    return { icon: KeyRound, text: 'Key refused', tone: 'bad' }
  if (code === 'untrusted_certificate')
    return { icon: ShieldAlert, text: 'Untrusted certificate', tone: 'bad' }
  if (trouble)
    return { icon: CloudOff, text: trouble.details.refused ? 'Proxy problem' : 'Offline', tone: 'warn' }
  if (heldUntil)
    return {
      icon: Hourglass,
      text: `Rate limit: ${timeSpan((heldUntil - now.value) / 1000)} to wait`,
      tone: 'warn',
    }
  return session.isDemo
    ? { icon: FlaskConical, text: 'Demo data', tone: 'warn' }
    : { icon: Cloud, text: 'Online', tone: 'good' }
})

function open(): void {
  if (status.value.icon === KeyRound) runCommand('connect')
  else void router.push(status.value.icon === Hourglass ? '/account' : '/settings')
}
</script>

<template>
  <StatusItem :icon="status.icon" :tone="status.tone" :title="session.service.trouble?.message" @click="open">
    {{ status.text }}
  </StatusItem>
</template>
