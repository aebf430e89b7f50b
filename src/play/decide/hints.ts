import type { Hints } from '../observe/look.js';
import type { PlayState } from './state.js';

/** How long after a press a screen still counts as following straight from it. */
const LEAD_MS = 10_000;

/** A level has been drawn to its end or won, and no other has begun. */
export function isAfterWin({ level, lastWon }: PlayState): boolean {
  return level ? level.finished === true : lastWon !== undefined;
}

/** The real tick turns into the arrow within a second. */
const LONGEST_HERALD_MS = 4000;

export function hintsOf(state: PlayState, nowMs: number): Hints {
  const { game, level, lastWon, lead, banned, streak, swapEnds, presses } = state;
  // A board that is won may stand until its button is pressed.
  const placed = level ?? (Object.keys(presses).length === 0 ? lastWon : undefined);
  const isHerald = streak?.scene.kind === 'screen' && streak.scene.action === 'wait';
  return {
    game,
    known: placed && {
      rows: placed.rows,
      lattice: placed.lattice,
      colours: placed.colours,
      path: level?.path,
    },
    lead: lead && nowMs - lead.atMs <= LEAD_MS ? lead : undefined,
    swapEnds,
    afterWin: isAfterWin(state),
    signHidden: (isHerald && nowMs - streak.sinceMs > LONGEST_HERALD_MS) || undefined,
    checked: streak?.scene.kind === 'screen' ? streak.scene.button : undefined,
    skip: banned,
  };
}
