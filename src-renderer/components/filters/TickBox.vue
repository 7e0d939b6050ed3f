<script setup lang="ts">
import { Check, Minus } from '@lucide/vue'

/** Only the look of a checkbox: its row is the control. */
defineProps<{ on: boolean; excluded?: boolean }>()
</script>

<template>
  <span class="box" :class="{ on, excluded }"><Check v-if="on" /><Minus v-else-if="excluded" /></span>
</template>

<style scoped>
.box {
  display: grid;
  flex: none;
  place-items: center;
  width: 15px;
  height: 15px;
  border: 1px solid var(--line-strong);
  border-radius: 4px;
  color: #fff;
}

.lucide {
  width: 11px;
  height: 11px;
  stroke-width: 3;
}

.on {
  border: 0;
  background: var(--accent);
}

.excluded {
  border: 0;
  background: #c9303c;
}
</style>
