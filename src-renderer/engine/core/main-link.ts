import { unwrap, type Outcome } from '@contract/failure'
import type { EventName, Events, Input, OperationName, Output } from '@contract/operations'

/** Main, as the page and the engine both see it. */
export interface MainLink {
  /** Runs an operation. It rejects with an `AppError`. */
  main: <Name extends OperationName>(
    name: Name,
    ...input: undefined extends Input<Name> ? [] : [Input<Name>]
  ) => Promise<Output<Name>>
  /** Gives the function that stops listening. */
  onMain: <Name extends EventName>(name: Name, listener: (payload: Events[Name]) => void) => () => void
}

/** Puts the operation table's types on a transport. The transport hands main's events to `deliver`. */
export function linkToMain(
  invoke: (name: OperationName, input: unknown) => Promise<Outcome<unknown>>,
): MainLink & { deliver: (name: EventName, payload: unknown) => void } {
  const events = new EventTarget()
  return {
    main: async (name, ...[input]) => unwrap(await invoke(name, input)) as Output<typeof name>,
    onMain: (name, listener) => {
      const hear = (event: Event): void => listener((event as CustomEvent<Events[typeof name]>).detail)
      events.addEventListener(name, hear)
      return () => events.removeEventListener(name, hear)
    },
    deliver: (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail })),
  }
}
