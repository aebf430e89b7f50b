/** How far the drag has been slowed. */
export interface Pacing {
  /** 0 at the proven pace. */
  readonly slowdown: number;
  readonly cleanLevels: number;
  /** The run of clean levels that earns the proven pace back. */
  readonly cleanNeeded: number;
  /** Back at the proven pace after a slowdown, and yet to make a clean run at it. */
  readonly onTrial: boolean;
  /** Strokes in a row with this method that changed nothing. */
  readonly unanswered: number;
  /** The game has followed a stroke in this run. */
  readonly answered: boolean;
}

/** The first step outlasts a stall of five frames: a tile must be held for six to be seen. */
const SLOW_PACES_MS = [0, 110, 180, 300];
const FIRST_CLEAN_RUN = 3;
const LONGEST_CLEAN_RUN = 48;

export const FIRST_PACING: Pacing = {
  slowdown: 0,
  cleanLevels: 0,
  cleanNeeded: FIRST_CLEAN_RUN,
  onTrial: false,
  unanswered: 0,
  answered: false,
};

export function slowedPace({ slowdown, unanswered }: Pacing, provenMs: number): number {
  // After a stroke that did nothing the next is a test of the method, so the pace must not be at fault.
  const step = unanswered > 0 ? SLOW_PACES_MS.length - 1 : slowdown;
  return Math.round(Math.max(SLOW_PACES_MS[step], provenMs * (1 + step / 2)));
}

export function afterAnswer(pacing: Pacing): Pacing {
  return { ...pacing, unanswered: 0, answered: true };
}

export function afterMiss(pacing: Pacing): Pacing {
  const slowdown = Math.min(pacing.slowdown + 1, SLOW_PACES_MS.length - 1);
  // A miss soon after speeding up again says that the proven pace does not hold, so it is retried less often.
  const cleanNeeded = pacing.onTrial
    ? Math.min(pacing.cleanNeeded * 2, LONGEST_CLEAN_RUN)
    : pacing.cleanNeeded;
  return { ...pacing, slowdown, cleanLevels: 0, cleanNeeded, onTrial: false };
}

/** `demoted` says that a lesser touch method is in use, which a clean run earns the way back from too. */
export function afterWin(pacing: Pacing, clean: boolean, demoted: boolean): Pacing {
  const answered = afterAnswer(pacing);
  if (!clean) return answered;
  const cleanLevels = pacing.cleanLevels + 1;
  if (cleanLevels < pacing.cleanNeeded) return { ...answered, cleanLevels };
  if (pacing.slowdown === 0 && !demoted)
    return { ...answered, cleanLevels: 0, cleanNeeded: FIRST_CLEAN_RUN, onTrial: false };
  return { ...answered, slowdown: 0, cleanLevels: 0, onTrial: true };
}
