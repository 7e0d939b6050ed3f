export interface Plan {
  perSecond: number
  perMinute: number
  perHour: number
  perDay: number
  dailyQuota: number
  monthlyQuota: number
}

export const plans = {
  starter: {
    perSecond: 3,
    perMinute: 15,
    perHour: 300,
    perDay: 3_000,
    dailyQuota: 3_000,
    monthlyQuota: 50_000,
  },
  outscaler: {
    perSecond: 10,
    perMinute: 60,
    perHour: 1_000,
    perDay: 10_000,
    dailyQuota: 10_000,
    monthlyQuota: 200_000,
  },
  agency: {
    perSecond: 30,
    perMinute: 200,
    perHour: 5_000,
    perDay: 50_000,
    dailyQuota: 50_000,
    monthlyQuota: 1_000_000,
  },
} as const satisfies Record<string, Plan>

export type PlanName = keyof typeof plans

/** Applies to each write bucket, on top of the plan's windows. */
export const writeLimit = { perSecond: 1, perMinute: 5 } as const

export const pageSize = 100
/** No list can be paged past this many results. */
export const resultCap = 10_000
export const maxBrandIds = 200
export const maxKeywords = 5
export const maxQueryLength = 200
export const maxLookups = 50
export const maxFolderNameLength = 100
export const linkLifetime = 3 * 24 * 60 * 60 * 1000
export const analysisPrice = { video: 19, image: 14 } as const

/** An action that costs more requests than this shows its cost first. */
export const unaskedRequests = 10
