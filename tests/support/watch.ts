import type { TrueAd } from '../../src-main/sandbox/catalogue/truth'

/** What really became of some Meta ads between two moments, as sorted keys. */
export function trueChanges(before: TrueAd[], after: TrueAd[]) {
  const earlier = new Map(before.map((ad) => [ad.key, ad]))
  const where = (test: (now: TrueAd, then?: TrueAd) => unknown) =>
    after
      .filter((ad) => ad.platform === 'meta' && test(ad, earlier.get(ad.key)))
      .map(({ key }) => key)
      .sort()
  const leapt = (now: TrueAd, then: TrueAd) => {
    const [from, to] = [then.figures.reach_rank ?? 0, now.figures.reach_rank ?? Infinity]
    return to <= 10 && to <= from / 2 && to <= from - 3
  }
  return {
    launched: where((_, then) => !then),
    stopped: where((now, then) => !now.active && (then?.active ?? true)),
    scaling: where((now, then) => then && now.active && (now.scaled !== then.scaled || leapt(now, then))),
    lasting: where((now, then) => then && now.active && then.daysRun < 30 && now.daysRun >= 30),
  }
}
