<script setup lang="ts">
import { NInput } from 'naive-ui'
import { computed } from 'vue'
import ChoiceList from '@renderer/components/choices/ChoiceList.vue'
import { useCursor } from '@renderer/components/choices/cursor'

/** A field over a list of tags. */
const { choices } = defineProps<{ choices: string[]; placeholder: string; empty: string }>()
const typed = defineModel<string>({ required: true })
const emit = defineEmits<{ choose: [tag: string, last: boolean] }>()
defineSlots<{ default: (props: { tag: string }) => unknown }>()

const shown = computed(() => choices.slice(0, 200))
const { id, active, field } = useCursor({
  label: 'Tag',
  typed,
  choices: () => shown.value,
  choose: (tag, { shiftKey }) => emit('choose', tag, !shiftKey),
  startsIdle: true,
})

/** A one-line field would join the lines of a pasted list into one tag. */
function paste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData('text').trim() ?? ''
  if (!/[\n\t]/.test(text)) return
  event.preventDefault()
  typed.value += text.replace(/\s*[\n\t]\s*/g, ', ')
}
</script>

<template>
  <NInput v-model:value="typed" :placeholder :maxlength="1000" :input-props="{ ...field, onPaste: paste }" />
  <div class="choices">
    <ChoiceList
      :id
      v-slot="{ choice }"
      v-model="active"
      label="Tags"
      :choices="shown"
      @choose="emit('choose', $event, false)"
    >
      <slot :tag="choice" />
    </ChoiceList>
    <p v-if="shown.length === 0" class="soft">{{ empty }}</p>
  </div>
</template>

<style scoped>
.choices {
  --list-height: 240px;

  height: var(--list-height);
}

p {
  display: grid;
  place-content: center;
  height: 100%;
}
</style>
