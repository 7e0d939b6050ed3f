<script setup lang="ts">
import { ArrowLeft } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { router } from '@renderer/app/router'
import { plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import BrandActions from '../BrandActions.vue'
import ListEntry from './ListEntry.vue'
import ListResults from './ListResults.vue'
import { useBrandList } from './store'

const list = useBrandList()
</script>

<template>
  <div class="view">
    <ViewHeader
      title="Brand list"
      :detail="list.lines.length > 0 ? `${plural(list.brandIds.length, 'brand')} matched` : undefined"
    >
      <template #before
        ><IconButton :icon="ArrowLeft" label="All brands" @click="router.push('/brands')"
      /></template>
      <BrandActions v-if="list.brandIds.length > 0" :brand-ids="list.brandIds" />
      <NButton v-if="list.lines.length > 0" size="small" quaternary @click="list.clear">Start over</NButton>
    </ViewHeader>
    <ListResults v-if="list.lines.length > 0" />
    <ListEntry v-else />
  </div>
</template>
