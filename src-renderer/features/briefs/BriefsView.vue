<script setup lang="ts">
import { ClipboardList, Ellipsis, Plus } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { RouterLink } from 'vue-router'
import { db } from '@renderer/app/links/engine'
import { useLive } from '@renderer/app/links/live'
import AdPicture from '@renderer/components/browser/AdPicture.vue'
import EmptyState from '@renderer/components/feedback/EmptyState.vue'
import { openMenu } from '@renderer/components/feedback/menu'
import { attempt } from '@renderer/components/feedback/toasts'
import { age, plural } from '@renderer/components/format'
import IconButton from '@renderer/components/layout/IconButton.vue'
import ViewHeader from '@renderer/components/layout/ViewHeader.vue'
import { now } from '@renderer/components/now'
import { readBriefs, readReferences } from '@renderer/engine/briefs/read'
import { briefMenu } from './menu'
import { briefPath, startBrief } from './start'

const briefs = useLive(async () =>
  Promise.all(
    (await readBriefs(db)).map(async (brief) => ({ brief, references: await readReferences(db, brief.key) })),
  ),
)
</script>

<template>
  <div class="view">
    <ViewHeader title="Briefs" :detail="briefs?.length ? plural(briefs.length, 'brief') : undefined">
      <NButton size="small" @click="attempt(startBrief)">
        <template #icon><Plus /></template>
        New brief
      </NButton>
    </ViewHeader>
    <EmptyState
      v-if="briefs?.length === 0"
      :icon="ClipboardList"
      title="Hand your editor the references"
      text="Select ads anywhere and press B. Put them in order, say what to take from each, and export one folder that plays in any browser."
    >
      <NButton type="primary" @click="attempt(startBrief)">Start a brief</NButton>
    </EmptyState>
    <div v-else class="page">
      <ul>
        <li
          v-for="{ brief, references } in briefs"
          :key="brief.key"
          @contextmenu="openMenu($event, briefMenu(brief))"
        >
          <RouterLink :to="briefPath(brief.key)" draggable="false">
            <div class="strip">
              <AdPicture v-for="{ ad } in references.slice(0, 3)" :key="ad" :media-key="ad" loading="lazy" />
              <ClipboardList v-if="references.length === 0" class="none" />
            </div>
            <div class="text">
              <h2 class="truncate" :title="brief.title">{{ brief.title }}</h2>
              <p class="faint">
                {{ plural(references.length, 'reference') }} · started {{ age(brief.createdAt, now) }}
              </p>
            </div>
          </RouterLink>
          <IconButton
            class="more"
            :icon="Ellipsis"
            :label="`Actions for ${brief.title}`"
            @click="openMenu($event, briefMenu(brief))"
          />
        </li>
      </ul>
    </div>
  </div>
</template>

<style scoped>
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(320px, 1fr));
  gap: 16px;
  padding: 0;
  list-style: none;
}

li {
  position: relative;
}

a {
  display: block;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
  color: inherit;
}

a:hover {
  border-color: var(--line-strong);
}

.strip {
  display: grid;
  grid-template: 150px / repeat(3, minmax(0, 1fr));
  gap: 8px;
  padding: 12px;
  background: var(--well);
}

.none {
  grid-column: 2;
  place-self: center;
  color: var(--text-faint);
}

.text {
  padding: 10px 44px 12px 14px;
}

h2 {
  font-size: 14px;
  font-weight: 600;
}

.more {
  position: absolute;
  right: 10px;
  bottom: 17px;
}
</style>
