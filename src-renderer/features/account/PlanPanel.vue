<script setup lang="ts">
import type { Account } from '@contract/records/account'
import { plans } from '@contract/service/limits'
import { useReply } from '@renderer/app/links/service'
import { useSession } from '@renderer/app/session'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { ifKnown, moment, wholeNumber, words } from '@renderer/components/format'
import FactList from '@renderer/components/layout/FactList.vue'

const session = useSession()
const account = useReply(() => ({ endpoint: 'account.me' as const, params: {} }), {
  purpose: 'account',
  maxAge: 3_600_000,
})

function facts(own: Account): Record<string, string | undefined> {
  const { plan } = session.service
  return {
    Plan: ifKnown(plan, words),
    'Rate limit':
      plan &&
      `${plans[plan].perSecond} a second, ${plans[plan].perMinute} a minute, ${wholeNumber(plans[plan].perHour)} an hour`,
    Overrun: own.allowOverrun ? 'Allowed. Only your own clicks ever use it.' : 'Not allowed',
    Team: own.isTeammate ? 'You share your team leader’s quota' : undefined,
    Name: own.name,
    Email: own.email,
    Status: own.isActive ? 'Active' : 'Inactive',
    'Key created': ifKnown(own.keyCreatedAt, moment),
  }
}
</script>

<template>
  <section class="panel stack" aria-label="Plan">
    <h2>Plan</h2>
    <ReplyState v-slot="{ value }" :reply="account"><FactList :facts="facts(value)" /></ReplyState>
  </section>
</template>
