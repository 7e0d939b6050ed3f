<script setup lang="ts">
import { NButton } from 'naive-ui'
import { runCommand } from '@renderer/app/commands'
</script>

<template>
  <section class="panel row" aria-label="Diagnostics">
    <div class="grow">
      <h2>Diagnostics</h2>
      <p class="soft">Versions and recent log lines for a bug report, without your key.</p>
    </div>
    <NButton @click="runCommand('diagnostics')">Copy diagnostics</NButton>
  </section>
</template>
