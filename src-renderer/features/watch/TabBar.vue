<template>
  <div class="row tab-bar"><slot /></div>
</template>

<style scoped>
.tab-bar {
  flex: none;
  flex-wrap: wrap;
  gap: 8px 14px;
  min-height: 45px;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--line);
}
</style>
