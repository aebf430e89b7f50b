import type { Frame, ScreenPoint } from '../../src/device/frame.js';
import { boardToRows, type Cell } from '../../src/puzzle/board.js';
import { cellCentre } from '../../src/vision/lattice.js';
import type { BoardReading } from '../../src/vision/reading.js';

export interface Truth {
  readonly rows: readonly string[];
  /** Some labels give only the rows. */
  readonly place?: { readonly start: ScreenPoint; readonly pitch: number };
  /** The line itself where it is known, or else whether there is one. */
  readonly drawn: readonly Cell[] | boolean;
}

/** A picture and the board in it, if it has one. */
export interface Sample {
  readonly name: string;
  readonly frame: Frame;
  readonly truth?: Truth;
}

export type Verdict = 'right' | 'refused' | 'wrong';

/** How far the start may be from its label, in pitches. */
const START_TOLERANCE = 0.15;

export function judge({ truth }: Sample, reading: BoardReading): Verdict {
  if (reading.kind === 'none') return truth ? 'refused' : 'right';
  if (!truth) return 'wrong';
  const { place } = truth;
  const { x, y } = cellCentre(reading.lattice, reading.board.start);
  const sameLine =
    typeof truth.drawn === 'boolean'
      ? truth.drawn === reading.drawn.length > 1
      : truth.drawn.join(' ') === reading.drawn.join(' ');
  const samePlace =
    !place || Math.hypot(x - place.start.x, y - place.start.y) <= START_TOLERANCE * place.pitch;
  return sameLine && samePlace && boardToRows(reading.board).join() === truth.rows.join() ? 'right' : 'wrong';
}
