<script setup lang="ts">
import { ArrowDownToLine, Bookmark, BookmarkCheck, HardDrive, Images, Play } from '@lucide/vue'
import { useElementHover } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { mediaPath } from '@contract/media-path'
import { daysRunning, type AdKey } from '@contract/records/ad'
import type { Term } from '@contract/search/text'
import { inLibrary, type Card } from '@renderer/engine/library/read'
import { advertiserOf, figuresOf, titleOf } from '../ad-labels'
import { calendarDay, plural, timecode, words } from '../format'
import AdPicture from './AdPicture.vue'
import { diskState } from './disk-state'
import { MarkedText } from './marked-text'
import type { Snippet } from './snippets'

const { card } = defineProps<{
  adKey: AdKey
  card?: Card
  selected: boolean
  terms: Term[]
  snippet?: Snippet
}>()
const emit = defineEmits<{ keep: [] }>()

const hovered = useElementHover(useTemplateRef('media'), { delayEnter: 350 })
const plays = computed(() => hovered.value && (card?.video ?? card?.ad.offers.includes('video')))
const kept = computed(() => inLibrary(card?.kept))
const disk = computed(() => card && diskState(card))
const figure = computed(() => card && figuresOf(card.ad)[0])
const timing = computed(() => {
  const days = card && daysRunning(card.ad)
  if (days !== undefined) return plural(days, 'day')
  return card?.ad.startedAt === undefined ? '' : calendarDay(card.ad.startedAt)
})
</script>

<template>
  <div
    class="card"
    :class="{ selected }"
    role="gridcell"
    :aria-selected="selected"
    :data-ad="adKey"
    draggable="true"
  >
    <div ref="media" class="media">
      <AdPicture :media-key="adKey" :version="card?.picture?.hash" />
      <video v-if="plays" :src="mediaPath(adKey, 'video')" autoplay muted loop />
      <span v-if="card?.ad.format === 'video'" class="chip format">
        <Play class="solid" />{{ card.ad.duration ? timecode(card.ad.duration) : 'Video' }}
      </span>
      <span v-else-if="(card?.ad.cards ?? 0) > 1" class="chip format"
        ><Images />1 of {{ card?.ad.cards }}</span
      >
      <span v-if="kept" class="chip keep kept" title="In your library" role="img" aria-label="Kept"
        ><BookmarkCheck
      /></span>
      <button
        v-else-if="card"
        class="chip keep"
        tabindex="-1"
        title="Keep (S)"
        @click.stop="emit('keep')"
        @dblclick.stop
      >
        <Bookmark />Keep
      </button>
      <slot name="badge" />
    </div>
    <div v-if="card" class="text">
      <div class="row faint">
        <span class="grow truncate brand"><MarkedText :text="advertiserOf(card.ad)" :terms /></span>
        <span v-if="card.stars" class="stars" role="img" :aria-label="plural(card.stars, 'star')"
          >★ {{ card.stars }}</span
        >
        <span
          v-if="disk"
          class="row"
          :class="disk.state"
          :title="disk.label"
          role="img"
          :aria-label="disk.label"
        >
          <component :is="disk.state === 'whole' ? HardDrive : ArrowDownToLine" />
        </span>
      </div>
      <div>
        <p class="two-lines headline"><MarkedText :text="titleOf(card.ad)" :terms /></p>
        <p v-if="snippet" class="two-lines faint snippet">
          <b v-if="snippet.label">{{ snippet.label }}: </b><MarkedText :text="snippet.text" :terms />
        </p>
      </div>
      <div class="row faint foot">
        <span v-if="card.ad.status" class="dot" :class="card.ad.status" :title="words(card.ad.status)" />
        <span class="grow timing">{{ timing }}</span>
        <span v-if="figure" class="truncate" :title="figure.label"
          ><b>{{ figure.text }}</b> {{ figure.unit }}</span
        >
      </div>
    </div>
    <div v-else class="unread" />
  </div>
</template>

<style scoped>
.card {
  display: flex;
  flex-direction: column;
  min-width: 0;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--raised);
}

.card:hover {
  border-color: var(--line-strong);
}

.card.selected {
  border-color: var(--accent);
  outline: 2px solid var(--accent);
}

.media {
  position: relative;
  flex: none;
  height: var(--picture-height);
  background: var(--well);
}

video {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.chip {
  position: absolute;
  display: flex;
  align-items: center;
  gap: 4px;
  height: 22px;
  padding: 0 7px;
  border-radius: 6px;
  background: rgb(14 14 18 / 76%);
  color: #fff;
  font-size: 11px;
  font-weight: 600;
}

.lucide {
  width: 13px;
  height: 13px;
}

.solid {
  width: 10px;
  fill: currentcolor;
}

.format {
  bottom: 8px;
  left: 8px;
}

.keep {
  top: 8px;
  right: 8px;
  height: 26px;
  font-size: 12px;
}

.card:not(:hover, .selected) button.keep {
  opacity: 0;
}

button.keep:hover,
.kept {
  background: var(--accent);
}

.text {
  display: grid;
  flex: 1;
  grid-template: auto 1fr auto / minmax(0, 1fr);
  gap: 2px;
  padding: 9px 11px;
}

/* Two grey lines, for a record that is slow to come, as it is while the library is being read. */
.unread {
  height: 38px;
  margin: 12px 11px;
  background:
    linear-gradient(var(--hover) 0 0) top left / 45% 10px no-repeat,
    linear-gradient(var(--hover) 0 0) 0 20px / 85% 12px no-repeat;
}

.brand {
  color: var(--text-soft);
}

.stars,
.partial {
  color: var(--warn);
}

.headline {
  font-weight: 600;
  line-height: 18px;
}

.snippet {
  margin-top: 2px;
  line-height: 16px;
}

.two-lines {
  display: -webkit-box;
  overflow: hidden;
  overflow-wrap: anywhere;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

.foot {
  gap: 6px;
}

.timing {
  min-width: max-content;
}

b {
  color: var(--text);
  font-weight: 600;
}

.dot {
  flex: none;
  width: 7px;
  height: 7px;
  border: 1px solid var(--text-faint);
  border-radius: 50%;
}

.dot.active {
  border: 0;
  background: #1fb36f;
}
</style>
