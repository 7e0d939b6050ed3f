import { launch } from './shell/launch'

// The window opens first. Everything else loads while its process starts.
launch(async (frame) => (await import('./wiring')).wire(frame))
