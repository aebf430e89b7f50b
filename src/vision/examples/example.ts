import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import type { Frame } from '../../device/frame.js';
import { cropFrame, resample } from '../../pixels/resample.js';
import { median } from '../../pixels/statistics.js';
import { type Board, boardToData, type Cell } from '../../puzzle/board.js';
import { boardDataSchema } from '../../puzzle/board-schema.js';
import { tilesOf } from '../cells.js';
import { FACE_SIDE, Face } from '../face.js';
import type { Lattice } from '../lattice.js';
import { outlineOf } from '../outline.js';
import { PHASES } from './edges.js';
import { tileColoursOf } from './palette.js';
import { snapped } from './snap.js';

export const LONGEST_SIDE = 30;

const rowSchema = z
  .string()
  .max(LONGEST_SIDE)
  .regex(/^[#.SE]+$/);
const phasesSchema = z.array(z.number().min(0).max(100)).length(PHASES).readonly();
const lengthSchema = z.number().min(1).max(100_000);
const shareSchema = z.number().min(0).max(1);

/** A fresh board whose cells are known, with what they look like. Plain JSON. */
export const exampleSchema = boardDataSchema
  .extend({
    board: z.array(rowSchema).min(1).max(LONGEST_SIDE).readonly(),
    lattice: z.object({
      origin: z.object({ x: z.number(), y: z.number() }),
      pitchX: lengthSchema,
      pitchY: lengthSchema,
      tileShare: shareSchema,
    }),
    rhythm: z.object({
      x: phasesSchema,
      y: phasesSchema,
      aspect: z.number().min(0.1).max(10),
      tileShare: shareSchema,
    }),
    /** What `outlineOf` gives for most of its tiles. */
    outline: z.number().min(0).max(255),
    /** The faces of the board and of one ring of cells around it, as one picture: RGBA, deflated, in base64. */
    faces: z.string(),
  })
  .refine(isWhole, { path: ['faces'], when: ({ issues }) => issues.length === 0 });

export type Example = z.output<typeof exampleSchema>;

/** The board is not checked. `rough` may be out by a fifth of a cell: it is fitted anew, so no error passes from one win to the next. */
export function exampleOf(frame: Frame, board: Board, rough: Lattice): Example {
  const tiles = tilesOf(board);
  const colours = tileColoursOf(tiles.map((cell) => Face.at(frame, rough, cell)));
  const { lattice, rhythm } = snapped(frame, colours, board, rough);
  const { origin, pitchX, pitchY } = lattice;
  const [across, down] = [board.columns + 2, board.rows + 2];
  const [left, top] = [origin.x - 1.5 * pitchX, origin.y - 1.5 * pitchY];
  const box = { left, top, width: across * pitchX, height: down * pitchY };
  const { data } = resample(frame, box, { width: across * FACE_SIDE, height: down * FACE_SIDE });
  return {
    ...boardToData(board),
    lattice,
    rhythm,
    outline: median(tiles.map((cell) => outlineOf(frame, lattice, cell))),
    faces: deflateSync(data).toString('base64'),
  };
}

type Pictured = { readonly board: readonly string[]; readonly faces: string };

function pictureOfExample({ board, faces }: Pictured): Frame {
  const [width, height] = [(board[0].length + 2) * FACE_SIDE, (board.length + 2) * FACE_SIDE];
  const data = inflateSync(Buffer.from(faces, 'base64'), { maxOutputLength: width * height * 4 });
  return { width, height, data };
}

/** Gives the face of any cell of the example, or of the ring around it. */
export function facesOfExample(example: Example): (cell: Cell) => Face {
  const picture = pictureOfExample(example);
  return ([row, column]) => {
    const [left, top] = [(column + 1) * FACE_SIDE, (row + 1) * FACE_SIDE];
    return new Face(cropFrame(picture, { left, top, width: FACE_SIDE, height: FACE_SIDE }).data);
  };
}

function isWhole(example: Pictured & Pick<Board, 'numbers' | 'walls'>): boolean {
  const { board, numbers = [], walls = [] } = example;
  const isOnTile = ([row, column]: Cell): boolean => (board[row]?.[column] ?? '.') !== '.';
  try {
    const { width, height, data } = pictureOfExample(example);
    return (
      data.length === width * height * 4 &&
      board.every(({ length }) => length === board[0].length) &&
      /[^.]/.test(board.join('')) &&
      [...numbers, ...walls.flat()].every(isOnTile)
    );
  } catch {
    return false;
  }
}
