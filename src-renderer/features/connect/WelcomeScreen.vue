<script setup lang="ts">
import { Eye, FolderDown, Search } from '@lucide/vue'
import { NButton } from 'naive-ui'
import { shallowRef } from 'vue'
import { main } from '@renderer/app/links/main'
import AppMark from '@renderer/components/layout/AppMark.vue'
import { useConnectForm } from './connect-form'
import ConnectFields from './ConnectFields.vue'

const form = useConnectForm()
const startingDemo = shallowRef(false)

const promises = [
  {
    icon: Search,
    title: 'Find what works',
    text: 'Search ads and brands across Meta, TikTok and Instagram.',
  },
  {
    icon: FolderDown,
    title: 'Keep it for good',
    text: 'Media links die in three days. Kept ads are files on your disk.',
  },
  { icon: Eye, title: 'Study it anywhere', text: 'Your library searches and plays with the network off.' },
]

async function startDemo(): Promise<void> {
  startingDemo.value = true
  await main('session.startDemo').finally(() => (startingDemo.value = false))
}
</script>

<template>
  <main class="welcome">
    <section class="pitch">
      <div class="row name"><AppMark :size="36" /> Swipekeep</div>
      <h1>The swipe file<br />that you own.</h1>
      <div v-for="{ icon, title, text } in promises" :key="title" class="promise">
        <component :is="icon" />
        <p>
          <strong>{{ title }}</strong><br />{{ text }}
        </p>
      </div>
    </section>
    <section class="start">
      <form class="stack" @submit.prevent="form.submit">
        <h2>Connect your account</h2>
        <ConnectFields v-model:api-key="form.key" v-model:address="form.address" :problem="form.problem" />
        <NButton
          type="primary"
          size="large"
          attr-type="submit"
          :loading="form.checking"
          :disabled="!form.key.trim()"
        >
          Connect
        </NButton>
        <p class="row faint or">No key yet?</p>
        <NButton size="large" :loading="startingDemo" @click="startDemo">Try the demo</NButton>
        <button type="button" class="link skip" @click="main('session.skip')">
          Open the library without an account
        </button>
      </form>
    </section>
  </main>
</template>

<style scoped>
.welcome {
  display: grid;
  grid-template-columns: 1fr 1fr;
  height: 100%;
  background: var(--surface);
}

.pitch {
  display: grid;
  gap: 22px;
  place-content: center;
  padding: 48px;
  background:
    radial-gradient(at 10% 0%, #5b4bf5, transparent 60%),
    radial-gradient(at 100% 100%, #8b2fb8, transparent 55%), #1c1654;
  color: #fff;
}

.name {
  gap: 10px;
  font-size: 18px;
  font-weight: 600;
}

h1 {
  margin-bottom: 12px;
  font-size: 44px;
  letter-spacing: -0.03em;
  line-height: 1.08;
}

.promise {
  display: flex;
  gap: 14px;
  color: #e3e0ff;
  font-size: 14px;
}

.promise .lucide {
  width: 20px;
  height: 20px;
  margin-top: 2px;
}

strong {
  color: #fff;
  font-weight: 600;
}

.start {
  display: grid;
  place-items: center;
  padding: 24px;
  overflow: auto;
}

form {
  gap: 14px;
  width: 350px;
}

h2 {
  font-size: 20px;
  font-weight: 600;
  letter-spacing: -0.01em;
}

.or::before,
.or::after {
  flex: 1;
  border-top: 1px solid var(--line);
  content: '';
}

.skip {
  align-self: center;
}
</style>
