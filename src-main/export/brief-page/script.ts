/**
 * Holds each video to its clip and plays one at a time. Where scripts are off, as in a mail preview, the range in
 * the video's address still serves for the first play.
 */
export const script = `
const videos = [...document.querySelectorAll('video')]
for (const video of videos) {
  const start = Number(video.dataset.start)
  const end = Number(video.dataset.end || Infinity)
  let whole = false
  const watch = () => {
    if (video.paused || whole) return
    if (video.currentTime >= end) video.pause()
    else requestAnimationFrame(watch)
  }
  video.addEventListener('play', () => {
    for (const other of videos) if (other !== video) other.pause()
    if (!whole && (video.currentTime < start - 0.05 || video.currentTime >= end - 0.05)) video.currentTime = start
    watch()
  })
  for (const button of video.closest('article').querySelectorAll('[data-play]'))
    button.addEventListener('click', () => {
      whole = button.dataset.play === 'whole'
      video.currentTime = whole ? 0 : start
      video.play().then(watch, console.error)
    })
}
`
