import { contextBridge, ipcRenderer, webUtils } from 'electron'
import { eventChannel, invokeChannel, offerChannel, portChannel, type Bridge } from '@contract/bridge'
import type { EventName } from '@contract/operations'
import { releasePicturesWhenIdle } from './idle-memory'

const bridge: Bridge = {
  invoke: (name, input) => ipcRenderer.invoke(invokeChannel, name, input),
  listen: (listener) => {
    ipcRenderer.on(eventChannel, (_event, name: EventName, payload) => listener(name, payload))
  },
  // Synchronous, so that main knows the path before the engine's own port can name it.
  pathOf: (file) => ipcRenderer.sendSync(offerChannel, webUtils.getPathForFile(file)) as string,
}
contextBridge.exposeInMainWorld('swipekeep', bridge)

// A port cannot cross the context bridge, but a window message can carry it.
ipcRenderer.on(portChannel, ({ ports }, name: string) => window.postMessage({ port: name }, '/', ports))

releasePicturesWhenIdle()
