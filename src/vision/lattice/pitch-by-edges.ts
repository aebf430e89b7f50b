import { distance } from '../colour.js';
import { colourAt, type Picture } from '../picture.js';
import type { LatticeGuess } from './fit.js';
import type { Patch } from './patches.js';

/** How many cells each way are searched. */
const REACH = 8;
/** A bright edge counts for no more than a plain one. */
const FULL_EDGE = 30;
const WIDEST_GAP = 0.45;
/** How far a pitch from a few patches may be out, in pixels. */
const PITCH_ERROR = 1.5;

/** The lattice of a last free tile: that on which the edges around it, such as a drawn band's, fall best. */
export function latticeAround(picture: Picture, patch: Patch): LatticeGuess {
  return bestGap(
    picture,
    { lattice: withGap(patch, 0), seeds: [{ cell: [0, 0], patch }] },
    1,
    patch.width * WIDEST_GAP,
  );
}

/** A few tiles side by side give a pitch that drifts over a wide board. The edges farther off correct it. */
export function sharpened(picture: Picture, guess: LatticeGuess): LatticeGuess {
  const gap = guess.lattice.pitchX - guess.seeds[0].patch.width;
  return bestGap(picture, guess, Math.max(0, gap - PITCH_ERROR), gap + PITCH_ERROR);
}

/** One tile leaves the pitch out by a hundredth or so, which is enough to lose a long line's far end. */
export function nudged({ lattice, seeds }: LatticeGuess): LatticeGuess[] {
  return [1.01, 0.99].map((stretch) => ({
    lattice: { ...lattice, pitchX: lattice.pitchX * stretch, pitchY: lattice.pitchY * stretch },
    seeds,
  }));
}

function withGap({ x, y, width, height }: Patch, gap: number): LatticeGuess['lattice'] {
  // A tile that is square to within the error of measuring is square.
  const [across, down] =
    Math.abs(width - height) <= PITCH_ERROR + 0.02 * width
      ? [(width + height) / 2, (width + height) / 2]
      : [width, height];
  const tileShare = Math.min(across, down) / (Math.min(across, down) + gap);
  return { origin: { x, y }, pitchX: across + gap, pitchY: down + gap, tileShare };
}

function bestGap(picture: Picture, { seeds }: LatticeGuess, least: number, most: number): LatticeGuess {
  const { patch } = seeds[0];
  const [acrossEdges, downEdges] = [edgeProfile(picture, patch, true), edgeProfile(picture, patch, false)];
  let best = { gap: least, score: -1 };
  for (let gap = least; gap <= most; gap += 0.1) {
    const { pitchX, pitchY } = withGap(patch, gap);
    const score = combScore(acrossEdges, patch.x, pitchX, gap) + combScore(downEdges, patch.y, pitchY, gap);
    if (score > best.score) best = { gap, score };
  }
  return { lattice: withGap(patch, best.gap), seeds };
}

/** For each x (or y), how much edge the scan lines near the patch cross there. */
function edgeProfile(picture: Picture, patch: Patch, isAcross: boolean): Float32Array {
  const profile = new Float32Array(isAcross ? picture.width : picture.height);
  const [centre, middle, size] = isAcross
    ? [patch.x, patch.y, patch.height]
    : [patch.y, patch.x, patch.width];
  const first = Math.max(0, Math.round(centre - REACH * size));
  const last = Math.min(profile.length, centre + REACH * size);
  for (let line = -REACH; line <= REACH; line++) {
    const level = middle + line * size * 0.7;
    const weight = 1 / (REACH + Math.abs(line));
    let before = isAcross ? colourAt(picture, first, level) : colourAt(picture, level, first);
    for (let at = first; at < last; at++) {
      const colour = isAcross ? colourAt(picture, at, level) : colourAt(picture, level, at);
      if (colour !== before) profile[at] += Math.min(FULL_EDGE, distance(colour, before)) * weight;
      before = colour;
    }
  }
  return profile;
}

function combScore(profile: Float32Array, centre: number, pitch: number, gap: number): number {
  const at = (place: number): number => {
    const whole = Math.floor(place);
    if (whole < 0 || whole + 1 >= profile.length) return 0;
    return profile[whole] * (whole + 1 - place) + profile[whole + 1] * (place - whole);
  };
  let score = 0;
  for (let cell = -REACH; cell < REACH; cell++) {
    const boundary = centre + (cell + 0.5) * pitch;
    // The square root favours many edges over one strong one.
    score += Math.sqrt(at(boundary - gap / 2)) + Math.sqrt(at(boundary + gap / 2));
  }
  return score;
}
