import { useEventListener } from '@vueuse/core'
import { attempt } from '@renderer/components/feedback/toasts'
import { contributions } from './feature'
import { useMainEvent } from './links/main'
import { router } from './router'
import { isCovered, isTyping, pressed } from './shortcuts'

export function runCommand(id: string): void {
  const command = contributions('commands').find((each) => each.id === id)
  if (command) attempt(command.run)
}

/** The keys that a text field gives up: it has no use of its own for them. */
const worksWhileTyping = ['Mod+K', 'Mod+F', 'Mod+,']

/** Runs the features' commands when their key is pressed or the native menu asks. */
export function useCommands(): void {
  useEventListener('keydown', (event) => {
    for (const command of contributions('commands')) {
      const key = command.keys?.find((each) => pressed(event, each))
      if (
        !key ||
        event.defaultPrevented ||
        isCovered() ||
        (isTyping(event) && !worksWhileTyping.includes(key))
      )
        continue
      event.preventDefault()
      attempt(command.run)
    }
  })

  useMainEvent('shell.requested', (request) => {
    if ('route' in request) void router.push(request.route)
    else runCommand(request.command)
  })
}
