import { Download, FolderDown, Link } from '@lucide/vue'
import { h } from 'vue'
import type { Feature } from '@renderer/app/feature'
import { plural } from '@renderer/components/format'
import SidebarLink from '@renderer/components/layout/SidebarLink.vue'
import DownloadsStatus from './DownloadsStatus.vue'
import { downloadAds, downloadFromLinks, downloadList } from './start'

export default {
  routes: [{ path: '/downloads', component: () => import('./DownloadsView.vue') }],
  places: [
    { order: 40, component: () => h(SidebarLink, { to: '/downloads', icon: Download, label: 'Downloads' }) },
  ],
  statusBar: [{ order: 20, component: DownloadsStatus }],
  adActions: [
    {
      label: 'Download',
      icon: Download,
      order: 200,
      keys: ['D'],
      when: ({ origin }) => origin.place !== 'trash',
      run: ({ keys }) => downloadAds({ name: 'Downloaded', keys: [...keys] }),
    },
    {
      label: 'Download all results',
      icon: FolderDown,
      order: 201,
      when: ({ origin }) => origin.call !== undefined,
      run: ({ origin: { call } }) => call && downloadList(call),
    },
  ],
  brandActions: [
    {
      label: 'Download ads',
      icon: Download,
      order: 20,
      run: (brands, name) =>
        downloadAds({
          name: name ?? (brands.length === 1 ? brands.join() : plural(brands.length, 'brand')),
          brands,
        }),
    },
  ],
  commands: [{ id: 'download-links', label: 'Download from links…', icon: Link, run: downloadFromLinks }],
} satisfies Feature
