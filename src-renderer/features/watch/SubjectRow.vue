<script setup lang="ts">
import { BookmarkCheck, Ellipsis, Search, TriangleAlert } from '@lucide/vue'
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { openMenu } from '@renderer/components/feedback/menu'
import IconButton from '@renderer/components/layout/IconButton.vue'
import { now } from '@renderer/components/now'
import { adsIn, changeKinds, type Digest } from '@renderer/engine/watch/digest'
import type { Subject } from '@renderer/engine/watch/subjects'
import BrandAvatar from '../brands/BrandAvatar.vue'
import { menuOfSubject } from './actions'
import { labelOf, looks, standingOf } from './looks'
import { subjectPath } from './overview'
import PictureStrip from './PictureStrip.vue'

const { subject, digest } = defineProps<{ subject: Subject; digest: Digest }>()

const changed = computed(() => adsIn(digest))
const showMenu = (event: MouseEvent): void => openMenu(event, menuOfSubject(subject))
</script>

<template>
  <li class="row subject" :data-subject="subject.key" @contextmenu="showMenu">
    <RouterLink :to="subjectPath(subject.key)" class="row grow">
      <BrandAvatar v-if="subject.brand" :brand-id="subject.brand" />
      <span v-else class="search"><Search /></span>
      <span class="grow about">
        <span class="row">
          <strong class="truncate">{{ subject.name }}</strong>
          <span v-if="subject.brand && subject.brand !== subject.name" class="faint truncate domain">{{
            subject.brand
          }}</span>
          <span v-if="subject.watches.some(({ keep }) => keep)" class="row faint keeps"
            ><BookmarkCheck />Keeps new ads</span
          >
        </span>
        <span class="faint truncate">{{ standingOf(subject, now) }}</span>
        <span v-if="subject.state?.problem" class="row problem"
          ><TriangleAlert />{{ subject.state.problem }}</span
        >
      </span>
      <template v-if="changed.length > 0">
        <PictureStrip class="pictures" :rows="changed.slice(0, 5)" :size="44" />
        <span v-for="kind in changeKinds" :key="kind" class="count">
          <b :style="{ color: digest[kind].length > 0 ? looks[kind].colour : undefined }">{{
            digest[kind].length
          }}</b>
          <span class="faint">{{ labelOf(kind, [subject.key]) }}</span>
        </span>
      </template>
      <span v-else-if="subject.state?.since !== undefined" class="faint">Nothing new</span>
    </RouterLink>
    <IconButton :icon="Ellipsis" :label="`More for ${subject.name}`" @click="showMenu" />
  </li>
</template>

<style scoped>
.subject {
  padding-right: 10px;
}

.subject + .subject {
  border-top: 1px solid var(--line);
}

.subject:hover {
  background: var(--frame);
}

a {
  gap: 12px;
  min-height: 64px;
  padding: 10px 0 10px 14px;
  color: inherit;
  outline-offset: -2px;
}

.search {
  display: grid;
  flex: none;
  place-items: center;
  width: 32px;
  height: 32px;
  border-radius: 25%;
  background: var(--accent-wash);
  color: var(--accent-text);
}

.about,
.count {
  display: grid;
}

strong,
b {
  font-weight: 600;
}

.keeps,
.problem {
  gap: 4px;
}

.keeps {
  flex: none;
}

.domain {
  flex: 0 100 auto;
}

.problem {
  color: var(--warn);
  font-size: 12px;
}

.about .lucide {
  width: 13px;
}

.count {
  flex: none;
  min-width: 58px;
  text-align: center;
}

b {
  color: var(--text-faint);
  font-size: 15px;
  font-variant-numeric: tabular-nums;
}

.pictures {
  flex: none;
  width: 256px;
}

@container (width < 900px) {
  .pictures {
    width: 100px;
  }
}
</style>
