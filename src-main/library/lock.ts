import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { z } from 'zod'
import { readJson } from './disk'
import { layout } from './layout'

const deviceSchema = z.object({ id: z.string(), name: z.string() })
export type Device = z.infer<typeof deviceSchema>

export function lockHolder(folder: string): Promise<Device | undefined> {
  return readJson(join(folder, layout.lock), deviceSchema)
}

export async function seizeLock(folder: string, { id, name }: Device): Promise<void> {
  await writeFile(join(folder, layout.lock), `${JSON.stringify({ id, name })}\n`)
}

/** Takes a free lock, and gives whoever holds it afterwards. It names a device, so one that crashed still holds it. */
export async function claimLock(folder: string, device: Device): Promise<Device> {
  const holder = await lockHolder(folder)
  if (holder) return holder
  await seizeLock(folder, device)
  return (await lockHolder(folder)) ?? device
}

export async function releaseLock(folder: string, device: Device): Promise<void> {
  if ((await lockHolder(folder))?.id === device.id) await rm(join(folder, layout.lock))
}
