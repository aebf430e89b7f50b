import type { Frame } from '../../device/frame.js';
import { boardFromRows, boardToRows, countTiles } from '../../puzzle/board.js';
import { followLine } from '../../vision/follow-line.js';
import type { BoardFound } from '../../vision/reading.js';
import type { Hints } from './look.js';

const shapeOf = (rows: readonly string[]): string => rows.join().replace(/[SE]/g, '#');

/** A board that was read before can be followed even with too few free tiles left to read it anew. */
export function withKnownLine(
  frame: Frame,
  read: BoardFound | undefined,
  known: NonNullable<Hints['known']>,
): BoardFound | undefined {
  const { rows, lattice, colours, path } = known;
  const board = boardFromRows(rows);
  if (read) {
    // More tiles than before: something hid them when the level was first read.
    if (countTiles(read.board) > countTiles(board)) return read;
    // A recoloured board that is full can pass for a fresh one of the same shape.
    if (read.drawn.length === 1 && shapeOf(boardToRows(read.board)) !== shapeOf(rows)) return read;
  }
  const drawn = followLine(frame, { board, lattice, colours, path });
  if (!drawn || (drawn.length === 1 && read?.drawn.length === 1)) return read;
  return {
    kind: 'board',
    board,
    lattice,
    colours,
    drawn,
    contrast: read?.contrast ?? 0,
  };
}
