import type { z } from 'zod'

/** `output` exists only as a type. */
export interface Operation<Input = unknown, Output = unknown> {
  input: z.ZodType<Input>
  output?: Output
}

/** Describes something that the renderer may ask of main: `operation(schema).gives<Result>()`. */
export function operation<Input>(input: z.ZodType<Input>): {
  gives: <Output = void>() => Operation<Input, Output>
} {
  return { gives: () => ({ input }) }
}

export type InputOf<Described extends Operation> = z.infer<Described['input']>
export type OutputOf<Described extends Operation> =
  Described extends Operation<unknown, infer Output> ? Output : never

/** Main's side of a table of operations. */
export type Handlers<Table extends Record<string, Operation>> = {
  [Name in keyof Table]: (
    input: InputOf<Table[Name]>,
  ) => OutputOf<Table[Name]> | Promise<OutputOf<Table[Name]>>
}
