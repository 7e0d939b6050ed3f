<script setup lang="ts">
import { computed } from 'vue'
import { router } from '@renderer/app/router'
import { useSession } from '@renderer/app/session'
import { tightestQuota } from '@renderer/components/feedback/cost'
import { plural, wholeNumber } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'
import StatusItem from '@renderer/components/layout/StatusItem.vue'
import { toneOf, usedShare } from './quota'

const session = useSession()
const tightest = computed(() => tightestQuota(session.service))
</script>

<template>
  <StatusItem v-if="session.connected" class="meter" title="Plan and usage" @click="router.push('/account')">
    <template v-if="tightest">
      <ProgressBar
        class="bar"
        aria-hidden="true"
        label="Quota used"
        :value="usedShare(tightest.quota)"
        :tone="toneOf(tightest.quota)"
      />
      {{ plural(tightest.quota.remaining, 'request') }} left {{ tightest.period
      }}{{ tightest.quota.overrun > 0 ? `, ${wholeNumber(tightest.quota.overrun)} over` : '' }}
    </template>
    <template v-else>Account</template>
  </StatusItem>
</template>

<style scoped>
.meter {
  margin-left: auto;
}

.bar {
  width: 56px;
  height: 4px;
}
</style>
