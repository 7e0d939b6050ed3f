export interface Account {
  /** Stays the same when the key changes. */
  userId: string
  name?: string
  email?: string
  isActive: boolean
  keyCreatedAt?: number
  keyLastUsedAt?: number
  dailyLimit?: number
  monthlyLimit?: number
  allowOverrun: boolean
  isTeammate: boolean
}

/** For a team, `limit`, `used` and `remaining` describe the pool, and `own` this member's share. */
export interface UsagePeriod {
  limit?: number
  used?: number
  remaining?: number
  own?: number
  overrun?: number
  /** Rows returned. There is no limit on them. */
  credits?: number
  ownCredits?: number
  lastResetAt?: number
}

export interface Usage {
  daily: UsagePeriod
  monthly: UsagePeriod
  allowOverrun: boolean
  isTeammate: boolean
}

export interface AiCredits {
  used: number
  total: number
  remaining: number
  isLow: boolean
  isTeammate: boolean
}

export interface Freshness {
  sources: Partial<Record<'brands' | 'meta' | 'tiktok' | 'instagram', { latestAt?: number; count?: number }>>
  latestAt?: number
  lagHours?: number
}
