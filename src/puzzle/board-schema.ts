import { z } from 'zod';
import type { BoardData } from './board.js';

const cell = z.tuple([z.int().min(0), z.int().min(0)]).readonly();
const wall = z.tuple([cell, cell]).readonly();

/** The shape alone. Whether it makes a board is not checked. */
export const boardDataSchema = z.object({
  board: z.array(z.string()).readonly(),
  numbers: z.array(cell).readonly().optional(),
  walls: z.array(wall).readonly().optional(),
  anyStart: z.boolean().optional(),
}) satisfies z.ZodType<BoardData>;
