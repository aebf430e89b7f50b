import type { Frame, Rgb, ScreenBox } from '../device/frame.js';
import { scaled } from '../pixels/boxes.js';
import { colourAt, colourDistance } from '../pixels/colour.js';
import { medianColour } from '../pixels/statistics.js';
import { type Board, type Cell, countTiles, isTile, sameCell } from '../puzzle/board.js';
import { neighboursOf, tilesOf } from './cells.js';
import { areaOfCells, type Lattice, pointAt, rebased } from './lattice.js';

export interface BoardFound {
  readonly kind: 'board';
  /** Trimmed to its tiles, with the start where the line began. */
  readonly board: Board;
  readonly lattice: Lattice;
  /** The line from start to head; just the start on a fresh level, and empty if the line may begin anywhere. */
  readonly drawn: Cell[];
  /** The largest difference in any channel (0–255) between tile and background. It grows during a fade-in. */
  readonly contrast: number;
  /** Of a bare tile, and of the ground around the board. */
  readonly colours?: { readonly tile: Rgb; readonly background: Rgb };
  /** Only colours tell the start from the goal. This is the likelier way round. */
  readonly endsUnsure?: true;
  /** Recoloured tiles could have been drawn in several orders. `drawn` is one that can be finished, if any is. */
  readonly orderUnsure?: true;
}

/** Why a frame gave no board. docs/recognition.md describes each code. */
export interface Refusal {
  readonly code:
    | 'no-tiles'
    | 'too-faint'
    | 'no-start'
    | 'several-starts'
    | 'other-grid'
    | 'covered'
    | 'cropped'
    | 'unclear-tiles'
    | 'unclear-line'
    | 'unclear-number'
    | 'unclear-wall'
    | 'filled'
    | 'several-boards'
    | 'no-path';
}

export interface NoBoard {
  readonly kind: 'none';
  readonly reason: Refusal;
  /** The two end tiles of a line, when the only doubt is which of them is the start. */
  readonly lineEnds?: readonly ScreenBox[];
  /** The likeliest board, for a user to mend. It is not to be played. */
  readonly seen?: BoardFound;
}

export type BoardReading = BoardFound | NoBoard;

/** In cells, from a tile's centre. */
const BESIDE = 0.62;

export function refusal(code: Refusal['code']): NoBoard {
  return { kind: 'none', reason: { code } };
}

export const areaOfBoard = ({ board, lattice }: BoardFound): number =>
  areaOfCells(lattice, countTiles(board));

/** The same reading, in a picture `scale` times the size. */
export function scaledReading(reading: BoardReading, scale: number): BoardReading {
  const placed = (found: BoardFound): BoardFound => ({
    ...found,
    lattice: rebased(found.lattice, [0, 0], scale),
  });
  if (reading.kind === 'board') return placed(reading);
  const { seen, lineEnds } = reading;
  return { ...reading, seen: seen && placed(seen), lineEnds: lineEnds?.map((box) => scaled(box, scale)) };
}

/** A board, with the colours that the frame gives it. */
export function foundIn(
  frame: Frame,
  { board, lattice, drawn }: Pick<BoardFound, 'board' | 'lattice' | 'drawn'>,
): BoardFound {
  const marked = [...drawn, ...(board.numbers ?? []), ...(board.end ? [board.end] : [])];
  const tiles = tilesOf(board);
  const bare = tiles.filter((cell) => !marked.some((other) => sameCell(cell, other)));
  const usualColourOf = (cells: readonly Cell[]): Rgb =>
    medianColour(cells.map((cell) => colourAt(frame, pointAt(lattice, ...cell))));
  const tile = usualColourOf(bare.length > 0 ? bare : tiles);
  // Just beyond the tiles, where a picture that is cut close still has pixels and a panel has not ended.
  const background = usualColourOf(
    tiles.flatMap(([row, column]) =>
      neighboursOf([row, column])
        .filter((cell) => !isTile(board, cell))
        .map(([down, across]): Cell => [row + (down - row) * BESIDE, column + (across - column) * BESIDE]),
    ),
  );
  return {
    kind: 'board',
    board,
    lattice,
    drawn,
    contrast: colourDistance(tile, background),
    colours: { tile, background },
  };
}
