import { createRouter, createWebHashHistory } from 'vue-router'

/** Features add their routes at start. */
export const router = createRouter({
  history: createWebHashHistory(),
  routes: [{ path: '/:unknown(.*)*', redirect: '/library' }],
})
