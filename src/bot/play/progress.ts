import type { PlayOptions } from '../options.js';

interface Standing {
  readonly levels: number;
  readonly elapsedMs: number;
  readonly firstGameLevel?: number;
  readonly lastGameLevel?: number;
  readonly levelMs?: number;
}

/** How far a run is towards whichever of its goals comes first. Undefined while there is none to measure by. */
export function progressOf(
  { levels, minutes, until }: PlayOptions,
  standing: Standing,
): { share: number; leftMs: number } | undefined {
  const { firstGameLevel, lastGameLevel = 0, elapsedMs, levelMs = 0 } = standing;
  const byCount = (done: number, all: number): { share: number; leftMs: number } => ({
    share: done / all,
    leftMs: (all - done) * levelMs,
  });
  const goals = [
    levels !== undefined && byCount(standing.levels, levels),
    until !== undefined &&
      firstGameLevel !== undefined &&
      byCount(lastGameLevel - firstGameLevel + 1, until - firstGameLevel + 1),
    minutes !== undefined && { share: elapsedMs / (minutes * 60_000), leftMs: minutes * 60_000 - elapsedMs },
  ].filter((goal) => goal !== false);
  const [nearest] = goals.sort((a, b) => a.leftMs - b.leftMs);
  return nearest && { share: Math.max(0, Math.min(1, nearest.share)), leftMs: Math.max(0, nearest.leftMs) };
}
