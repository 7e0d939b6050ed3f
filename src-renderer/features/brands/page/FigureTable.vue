<script setup lang="ts" generic="Row">
/** A short table whose first column names each row and whose others are figures. */
defineProps<{
  title: string
  rows: Row[]
  columns: Record<string, (row: Row) => string | undefined>
  empty: string
}>()
defineSlots<{ default: (props: { row: Row }) => unknown }>()
</script>

<template>
  <section class="panel">
    <table>
      <thead>
        <tr>
          <th>
            <h2>{{ title }}</h2>
          </th>
          <th v-for="(_, label) in columns" :key="label" class="faint">{{ label }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, index) in rows" :key="index">
          <th scope="row"><slot :row /></th>
          <td v-for="(figure, label) in columns" :key="label">{{ figure(row) ?? '–' }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="rows.length === 0" class="soft">{{ empty }}</p>
  </section>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  font-variant-numeric: tabular-nums;
}

th,
td {
  width: 120px;
  padding: 8px 0 8px 16px;
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}

th:first-child {
  width: auto;
  padding-left: 0;
  text-align: left;
  white-space: normal;
}

thead th {
  padding-top: 0;
}

tbody tr {
  border-top: 1px solid var(--line);
}
</style>
