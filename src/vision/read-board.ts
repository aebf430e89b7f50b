import type { Frame, Rgb } from '../device/frame.js';
import type { BoardLook } from './board-look.js';
import { distance, packColour } from './colour.js';
import { Contest } from './contest.js';
import type { LatticeGuess } from './lattice/fit.js';
import { guessLattices, type Pass, passesOver } from './lattice/guess-lattices.js';

import type { Patch } from './lattice/patches.js';
import { nudged } from './lattice/pitch-by-edges.js';
import { type Picture, pictureOf } from './picture.js';
import { type Outcome, readLattice } from './read-lattice.js';
import { type BoardReading, refusal } from './reading.js';

export interface ReadOptions {
  /** From `lookOf` or `learnLook`. It settles doubts, and is ignored where it does not fit. */
  readonly look?: BoardLook;
}

const MIN_SIDE = 24;
/** A patch's colour is taken near its edge, where a shaded tile is farthest from its mean. */
const KNOWN_COLOUR = 16;

/** Reads the one-line puzzle in a frame, or says why there is none to trust. */
export function readBoard(frame: Frame, { look }: ReadOptions = {}): BoardReading {
  if (Math.min(frame.width, frame.height) < MIN_SIDE) return refusal('no-tiles');
  const picture = pictureOf(frame);
  const passes = passesOver(picture);
  // Lattices in a known game's own colour come first, which spares the time that the rest would take.
  const known = look && search(picture, passes, look, (patch) => hasColour(patch, look.tile.colour));
  return known?.isSettled ? known.result : search(picture, passes, look, () => true).result;
}

function search(
  picture: Picture,
  passes: readonly Pass[],
  look: BoardLook | undefined,
  mayBeTile: (patch: Patch) => boolean,
): Contest {
  const contest = new Contest(picture.scale);
  const tried = new Set<string>();
  for (const pass of passes) {
    for (const guess of guessLattices(pass, (patch) => mayBeTile(patch) && !contest.isSettled)) {
      const key = keyOfGuess(guess);
      if (tried.has(key) || !guess.seeds.some(({ patch }) => mayBeTile(patch)) || !contest.admits(guess))
        continue;
      tried.add(key);
      const outcome = readLattice(picture, guess, look);
      contest.enter(guess, outcome);
      if (guess.seeds.length > 1 || !isTangled(outcome)) continue;
      for (const other of nudged(guess))
        if (!contest.isSettled) contest.enter(other, readLattice(picture, other, look));
    }
    if (contest.isSettled) break;
  }
  return contest;
}

function hasColour(patch: Patch, colour: Rgb): boolean {
  return distance(patch.colour, packColour(...colour)) <= KNOWN_COLOUR;
}

function isTangled({ reading, layout }: Outcome): boolean {
  return reading.kind === 'none' && reading.reason.code === 'unclear-line' && !layout;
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
