// These run in the window, so each stands alone.
import type { Query } from '@contract/search/query'

/** The moment at which a frame has been drawn with every card on screen holding its picture and its text. */
export async function picturesShown(): Promise<number> {
  const isOnScreen = (card: Element) => {
    const { top, bottom } = card.getBoundingClientRect()
    return bottom > 100 && top < innerHeight
  }
  const isWhole = (card: Element) =>
    card.querySelector('img')?.naturalWidth && card.querySelector('.headline')
  for (;;) {
    await new Promise(requestAnimationFrame)
    const cards = [...document.querySelectorAll('[data-ad]')].filter(isOnScreen)
    if (cards.length > 0 && cards.every(isWhole))
      return new Promise((resolve) => setTimeout(() => resolve(Date.now())))
  }
}

export async function frameShown(): Promise<number> {
  await new Promise(requestAnimationFrame)
  return new Promise((resolve) => setTimeout(() => resolve(Date.now())))
}

/** From asking on a port of the page's own to having every match in order. The messages are birpc's. */
export async function timeQueries(queries: Query[]): Promise<number[]> {
  const port = await new Promise<MessagePort>((resolve) => {
    addEventListener('message', ({ data, ports }) => data?.port === 'bench' && resolve(ports[0]!))
    void window.swipekeep.invoke('shell.connectIndex', { name: 'bench' })
  })
  const times: number[] = []
  for (const query of queries) {
    const began = performance.now()
    await new Promise((resolve, reject) => {
      port.onmessage = ({ data }) => data.t === 's' && (data.e ? reject(data.e) : resolve(data.r))
      port.postMessage({ t: 'q', i: 'bench', m: 'search', a: [query] })
    })
    times.push(performance.now() - began)
  }
  port.close()
  return times
}

/**
 * From the next key press to the last frame that changes the results: cards, their text, highlights and snippets.
 * It gives nothing for a key that changes nothing.
 */
export function timeNextKey(): { done: Promise<number | undefined> } {
  const done = new Promise<number | undefined>((resolve) => {
    let pressed = 0
    let painted: number | undefined
    let quiet: ReturnType<typeof setTimeout>
    const endIn = (delay: number) => {
      clearTimeout(quiet)
      quiet = setTimeout(() => {
        observer.disconnect()
        resolve(painted && painted - pressed)
      }, delay)
    }
    const observer = new MutationObserver(() => {
      clearTimeout(quiet)
      requestAnimationFrame(() =>
        setTimeout(() => {
          painted = performance.now()
          endIn(150)
        }),
      )
    })
    const start = ({ timeStamp }: Event) => {
      pressed = timeStamp
      observer.observe(document.querySelector('.browser')!, {
        subtree: true,
        childList: true,
        characterData: true,
      })
      endIn(400)
    }
    addEventListener('keydown', start, { capture: true, once: true })
  })
  return { done }
}

/** Collects the tasks of over 50 ms, which is all that the browser reports. */
export function watchLongTasks(): number[] {
  const durations: number[] = []
  new PerformanceObserver((list) =>
    durations.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' })
  return durations
}

/** Scrolls 10,000 pixels a second for a second, and gives the moment at which it stopped. */
export async function scrollFast(): Promise<number> {
  const scroller = document.querySelector('.scroller')!
  const [from, began] = [scroller.scrollTop, performance.now()]
  while (performance.now() < began + 1000) {
    await new Promise(requestAnimationFrame)
    scroller.scrollTop = from + (performance.now() - began) * 10
  }
  return Date.now()
}
