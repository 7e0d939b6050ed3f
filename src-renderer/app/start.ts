import '@fontsource-variable/inter/wght.css'
import './base.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import { showFailure } from '@renderer/components/feedback/toasts'
import { contributions, installFeatures, type Feature } from './feature'
import AppRoot from './frame/AppRoot.vue'
import { startEngine } from './links/engine'
import { makePreviews } from './previews'
import { router } from './router'
import { firstSession } from './session'

installFeatures(
  Object.values(import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'default' })),
)
for (const route of contributions('routes')) router.addRoute(route)

const app = createApp(AppRoot).use(createPinia()).use(router)
// Whatever a click starts and does not handle itself ends here.
app.config.errorHandler = showFailure

await startEngine(firstSession.libraryId)
makePreviews()
app.mount('#app')
