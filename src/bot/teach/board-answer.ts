import { z } from 'zod';
import type { Size } from '../../device/frame.js';
import {
  areNeighbours,
  type Board,
  type BoardData,
  boardFromData,
  countTiles,
  isInside,
  isTile,
} from '../../puzzle/board.js';
import { boardDataSchema } from '../../puzzle/board-schema.js';
import { LONGEST_SIDE } from '../../vision/examples/example.js';
import { type Corners, type Lattice, latticeBetween } from '../../vision/lattice.js';
import { type BoardFault, BotError } from '../bot-error.js';

const point = z.object({ x: z.number(), y: z.number() });

export const boardAnswerSchema = boardDataSchema.extend({
  /** The centres of its top left and bottom right cells, holes or not, in the picture's pixels. */
  corners: z.tuple([point, point]).readonly(),
  /** A name that no game has starts a new one. Left out, the game that the screen most likely belongs to. */
  game: z.string().optional(),
});

/** What the user says of the board on a screen. */
export type BoardAnswer = Readonly<z.output<typeof boardAnswerSchema>>;

export interface SavedBoard {
  readonly game: string;
  readonly name: string;
  readonly file: string;
  readonly board: readonly string[];
}

/** In pixels, the smallest cell that a finger can follow. */
const LEAST_PITCH = 6;
/** Of a cell's longer side to its shorter. */
const MOST_OBLONG = 4;

function refuse(fault: BoardFault): never {
  throw new BotError({ code: 'bad-board', fault });
}

export function boardOfData(data: BoardData): Board {
  const { board: rows, numbers = [], walls = [], anyStart } = data;
  const symbols = rows.join('');
  if (/[^#.SE]/.test(symbols)) refuse('symbols');
  if (rows.some(({ length }) => length !== rows[0].length)) refuse('ragged');
  if (!/[^.].*[^.]/.test(symbols) || Math.max(rows.length, rows[0].length) > LONGEST_SIDE) refuse('size');
  if (/S.*S|E.*E/.test(symbols)) refuse('ends');
  if (!symbols.includes('S') && !anyStart && numbers.length === 0) refuse('no-start');
  const board = boardFromData(data);
  if (new Set(numbers.filter((one) => isTile(board, one)).map(String)).size < numbers.length)
    refuse('numbers');
  if (!walls.every(([a, b]) => isInside(board, a) && isInside(board, b) && areNeighbours(a, b)))
    refuse('walls');
  return countTiles(board) > 1 ? board : refuse('size');
}

export function latticeOfAnswer(corners: Corners, board: Board, { width, height }: Size): Lattice {
  if (corners.some(({ x, y }) => x < 0 || y < 0 || x >= width || y >= height))
    throw new BotError({ code: 'outside' });
  const lattice = latticeBetween(corners, board);
  const [shorter, longer] = [lattice.pitchX, lattice.pitchY].sort((a, b) => a - b);
  return shorter >= LEAST_PITCH && longer <= MOST_OBLONG * shorter ? lattice : refuse('corners');
}
