<script setup lang="ts">
import { fileSize, ifKnown, plural } from '@renderer/components/format'
import ProgressBar from '@renderer/components/layout/ProgressBar.vue'

defineProps<{ title: string; total: number; rows: { name: string; bytes: number; files?: number }[] }>()
</script>

<template>
  <table>
    <caption class="faint">
      {{
        title
      }}
    </caption>
    <tbody>
      <tr v-for="{ name, bytes, files } in rows" :key="name">
        <th scope="row" class="truncate" :title="name">{{ name }}</th>
        <td><ProgressBar :label="name" :value="bytes / total" /></td>
        <td class="faint figure">{{ ifKnown(files, (count) => plural(count, 'file')) }}</td>
        <td class="figure">{{ fileSize(bytes) }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  width: 100%;
  border-spacing: 0 5px;
  table-layout: fixed;
}

caption,
th {
  font-weight: 400;
  text-align: left;
}

th {
  width: 200px;
  padding: 0 12px 0 0;
}

.figure {
  width: 88px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
</style>
