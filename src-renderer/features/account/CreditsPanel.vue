<script setup lang="ts">
import { analysisPrice } from '@contract/service/limits'
import { useReply } from '@renderer/app/links/service'
import ReplyState from '@renderer/components/feedback/ReplyState.vue'
import { wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import { toneOf, usedShare } from './quota'

const credits = useReply(() => ({ endpoint: 'account.aiCredits' as const, params: {} }), {
  purpose: 'account',
  maxAge: 10_000,
})
</script>

<template>
  <section class="panel stack" aria-label="AI credits">
    <h2>AI credits</h2>
    <p v-if="credits.failure.value?.code === 'ai_credits_not_provisioned'" class="soft">
      This account has no AI credits.
    </p>
    <ReplyState v-else v-slot="{ value: { total: limit, remaining, isTeammate } }" :reply="credits">
      <p class="soft">
        <span class="big-figure">{{ wholeNumber(remaining) }}</span>
        of {{ wholeNumber(limit) }} left{{ isTeammate ? ' in the team’s pool' : '' }}
      </p>
      <ProgressBar
        label="AI credits used"
        :value="usedShare({ limit, remaining })"
        :tone="toneOf({ limit, remaining })"
      />
      <p class="faint">
        An analysis costs {{ analysisPrice.video }} credits for a video and {{ analysisPrice.image }} for a
        picture. Credits are spent only on a click that names the price.
      </p>
    </ReplyState>
  </section>
</template>
