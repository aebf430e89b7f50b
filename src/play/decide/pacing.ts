/** How fast to drag, chosen by what each pace has cost. */
export interface Pacing {
  /** For the next level. Absent until the first has been won. */
  readonly paceMs?: number;
  /** By pace: the milliseconds a tile that making good its misses has lately added. */
  readonly penalties: Readonly<Record<number, number>>;
  /** The quickest pace at which a stroke that fell short had still come a long way. */
  followedMs?: number;
}

/** The quickest is one 60 Hz frame. At 110 a tile outlasts a stall of five frames. */
const PACES_MS = [17, 21, 25, 32, 45, 70, 110, 180, 300];
export const QUICKEST_PACE_MS = PACES_MS[0];
/** Slow enough for any game, so that only the touch method is on trial. */
export const TEST_PACE_MS = 300;
const MOST_RUNGS_QUICKER = 2;
/** With each level a quicker pace's penalty fades, so a pace that once failed badly is tried again after some dozens. */
const FADING = 0.95;
const NEWEST_WEIGHT = 0.3;
/** The largest penalty for a pace that the game can follow: about three misses in a level. */
const MOST_ACCIDENT_MS = 70;

/** For a stroke that the game hardly followed. */
export function muchSlower(paceMs: number): number {
  return PACES_MS.find((slower) => slower >= paceMs * 2) ?? Math.max(paceMs, TEST_PACE_MS);
}

interface LevelCost {
  readonly firstPaceMs: number;
  readonly lastPaceMs: number;
  /** From the end of the first stroke that missed to the end of the last, for each tile of the level. */
  readonly penaltyMs: number;
}

/** A game that can follow two frames a tile, and still misses at that pace, stalls now and then. Only a much slower pace helps. */
const STALLS = { fromMs: 32, outlastedMs: 110, share: 0.85 };

/** What the game's stalls have been seen to cost; 0 if it has none. */
export function stallPenalty({ penalties, followedMs = Number.POSITIVE_INFINITY }: Pacing): number {
  const stalled = Object.entries(penalties).filter(
    ([pace]) => Number(pace) >= Math.max(STALLS.fromMs, followedMs) && Number(pace) < STALLS.outlastedMs,
  );
  return stalled.at(-1)?.[1] ?? 0;
}

/** Updates the penalties, and picks the pace at which a tile takes least time, misses included. */
export function afterLevel(
  pacing: Pacing,
  { firstPaceMs, lastPaceMs, penaltyMs }: LevelCost,
  leastMs: number,
): Pacing {
  const penalties = Object.fromEntries(
    Object.entries(pacing.penalties).map(([pace, penalty]) => [
      pace,
      Number(pace) < firstPaceMs ? penalty * FADING : penalty,
    ]),
  );
  const { followedMs = Number.POSITIVE_INFINITY } = pacing;
  const slower = [...PACES_MS, pacing.followedMs ?? 0].filter((pace) => pace > leastMs);
  const paces = [...new Set([leastMs, ...slower])].sort((a, b) => a - b);
  const tried = paces.filter((pace) => pace >= firstPaceMs && pace < Math.min(lastPaceMs, followedMs));
  for (const pace of new Set([firstPaceMs, ...tried])) {
    // A pace that is too quick fails every time, while accidents vary widely from level to level.
    const isFollowed = pace >= followedMs;
    // A slower pace gets one level to show that it helps.
    const isRetreat =
      !(pace in penalties) && paces.some((quicker) => quicker < pace && penalties[quicker] > 0);
    const showsStalls = !(pace in penalties) && pace >= STALLS.fromMs;
    const weight = (lastPaceMs > firstPaceMs && !isFollowed) || isRetreat || showsStalls ? 1 : NEWEST_WEIGHT;
    // One unlucky level must not make the slowest drag look the cheapest.
    const countedMs = isFollowed ? Math.min(penaltyMs, MOST_ACCIDENT_MS) : penaltyMs;
    penalties[pace] = (penalties[pace] ?? 0) * (1 - weight) + countedMs * weight;
  }
  // A level that had to be slowed down is no reason to try anything quicker than it ended.
  const quicker = paces.filter((pace) => pace < firstPaceMs).slice(-MOST_RUNGS_QUICKER);
  const hopeful = lastPaceMs === firstPaceMs ? quicker : [];
  const open = paces.filter((pace) => pace >= firstPaceMs || pace in penalties || hopeful.includes(pace));
  const untriedMs = STALLS.share * stallPenalty({ ...pacing, penalties });
  const costOf = (pace: number): number =>
    pace + (penalties[pace] ?? (pace < STALLS.outlastedMs ? untriedMs : 0));
  const [paceMs = lastPaceMs] = open.sort((a, b) => costOf(a) - costOf(b));
  return { penalties, paceMs };
}
