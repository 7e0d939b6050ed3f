<script setup lang="ts">
import { EyeOff, X } from '@lucide/vue'
import { usePreference } from '@renderer/app/links/live'
import { showToast } from '@renderer/components/feedback/toasts'
import PickerChip from '@renderer/components/filters/PickerChip.vue'
import PickerRow from '@renderer/components/filters/PickerRow.vue'
import TickBox from '@renderer/components/filters/TickBox.vue'
import { wholeNumber } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { mutedBrands } from './hiding'
import { unmute } from './mute'
import { hideKept, hideSeen } from './shown-ads'
import { forgetSightings } from './sightings'

defineProps<{ hidden: number }>()

const muted = usePreference(mutedBrands)

function forget(): void {
  forgetSightings()
  hideSeen.value = false
  showToast({ text: 'No ad counts as seen now' })
}
</script>

<template>
  <PickerChip
    :label="hidden > 0 || hideSeen || hideKept ? `${wholeNumber(hidden)} hidden` : 'Hide'"
    :icon="EyeOff"
    placement="bottom-end"
  >
    <PickerRow label="Hide ads I have seen" :checked="hideSeen" @click="hideSeen = !hideSeen"
      ><TickBox :on="hideSeen"
    /></PickerRow>
    <PickerRow label="Hide ads I have kept" :checked="hideKept" @click="hideKept = !hideKept"
      ><TickBox :on="hideKept"
    /></PickerRow>
    <p class="faint">
      What you see or keep now stays until your next search.
      <button class="link" @click="forget">Forget what I have seen</button>
    </p>
    <div class="muted">
      <p class="faint">
        {{ muted.length > 0 ? 'Muted brands' : 'To mute a brand, right-click one of its ads.' }}
      </p>
      <div v-for="brand in muted" :key="brand" class="row brand">
        <span class="grow truncate">{{ brand }}</span>
        <IconButton :icon="X" :label="`Unmute ${brand}`" @click="unmute([brand])" />
      </div>
    </div>
  </PickerChip>
</template>

<style scoped>
p {
  padding: 6px 8px;
}

.muted {
  margin-top: 4px;
  overflow: hidden auto;
  border-top: 1px solid var(--line);
}

.brand {
  padding-left: 8px;
}
</style>
