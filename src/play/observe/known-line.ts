import type { Frame } from '../../device/frame.js';
import { boardFromRows, boardToRows, countTiles } from '../../puzzle/board.js';
import { followLine } from '../../vision/follow-line.js';
import type { BoardFound, BoardReading } from '../../vision/reading.js';
import type { Hints } from './look.js';

type Known = NonNullable<Hints['known']>;

const shapeOf = (rows: readonly string[]): string => rows.join().replace(/[SE]/g, '#');

/** Bare tiles vary less than this over a level, in any channel. */
const TILE_DRIFT = 40;

/** A board that is full, with a win's words and buttons around it, can pass for one whose tiles have the line's colour. */
function isEcho(read: BoardFound, { rows, colours }: Known): boolean {
  if (!read.colours || !colours) return false;
  const drifted = read.colours.tile.some(
    (value, channel) => Math.abs(value - colours.tile[channel]) > TILE_DRIFT,
  );
  return drifted && (read.drawn.length > 1 || boardToRows(read.board).join() === rows.join());
}

/** A board that was read before can be followed even with too few free tiles left to read it anew. */
export function withKnownLine(frame: Frame, reading: BoardReading, known: Known): BoardFound | undefined {
  const { rows, lattice, colours, path } = known;
  const board = boardFromRows(rows);
  const read = reading.kind === 'board' && !isEcho(reading, known) ? reading : undefined;
  // More tiles than before: something hid them when the level was first read.
  if (read && countTiles(read.board) > countTiles(board)) return read;
  const isOther = read?.drawn.length === 1 && shapeOf(boardToRows(read.board)) !== shapeOf(rows);
  const drawn = isOther ? undefined : followLine(frame, { board, lattice, colours, path });
  if (!drawn || (drawn.length === 1 && read?.drawn.length === 1)) return read;
  return { kind: 'board', board, lattice, colours, drawn, contrast: read?.contrast ?? 0 };
}
