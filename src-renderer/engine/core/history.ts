/** Something the user did. `undo` takes it back and gives the step that would do it again. */
export interface Step {
  label: string
  undo: () => Promise<Step>
}

export interface History {
  record: (step: Step) => void
  /** Each gives the label of the step, or nothing when there was none. */
  undo: () => Promise<string | undefined>
  redo: () => Promise<string | undefined>
  /** For when rows that the steps would restore are gone for good. */
  clear: () => void
}

const depth = 100

export function createHistory(): History {
  const done: Step[] = []
  const undone: Step[] = []

  async function reverse(from: Step[], to: Step[]): Promise<string | undefined> {
    const step = from.pop()
    if (!step) return undefined
    try {
      to.push(await step.undo())
    } catch (error) {
      from.push(step)
      throw error
    }
    return step.label
  }

  return {
    record(step) {
      if (done.push(step) > depth) done.shift()
      undone.length = 0
    },
    undo: () => reverse(done, undone),
    redo: () => reverse(undone, done),
    clear() {
      done.length = undone.length = 0
    },
  }
}

/** A step whose two directions are separate actions. */
export function toggleStep(label: string, undo: () => Promise<unknown>, redo: () => Promise<unknown>): Step {
  return {
    label,
    undo: async () => {
      await undo()
      return toggleStep(label, redo, undo)
    },
  }
}
