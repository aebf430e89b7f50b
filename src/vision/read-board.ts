import type { Frame } from '../device/frame.js';
import type { BoardLook } from './board-look.js';
import { Contest } from './contest.js';
import type { LatticeGuess } from './lattice/fit.js';
import { guessLattices, passesOver } from './lattice/guess-lattices.js';

import { pictureOf } from './picture.js';
import { readLattice } from './read-lattice.js';
import { type BoardReading, refusal } from './reading.js';

export interface ReadOptions {
  /** From `lookOf` or `learnLook`. It settles doubts, and is ignored where it does not fit. */
  readonly look?: BoardLook;
}

const MIN_SIDE = 24;

/** Reads the one-line puzzle in a frame, or says why there is none to trust. */
export function readBoard(frame: Frame, { look }: ReadOptions = {}): BoardReading {
  if (Math.min(frame.width, frame.height) < MIN_SIDE) return refusal('no-tiles');
  const picture = pictureOf(frame);

  const contest = new Contest(picture.scale);
  const tried = new Set<string>();
  for (const pass of passesOver(picture)) {
    for (const guess of guessLattices(pass, () => !contest.isSettled)) {
      const key = keyOfGuess(guess);
      if (tried.has(key) || !contest.admits(guess)) continue;
      tried.add(key);
      contest.enter(guess, readLattice(picture, guess, look));
    }
    if (contest.isSettled) break;
  }
  return contest.result;
}

/** The same for one lattice, at whichever edge it is found. */
function keyOfGuess({ lattice, seeds }: LatticeGuess): string {
  return [
    seeds.length,
    Math.round(lattice.pitchX * 4),
    Math.round(lattice.pitchY * 4),
    Math.round(lattice.tileShare * 25),
  ].join();
}
