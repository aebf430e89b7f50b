// Earlier releases kept only the colours of a game's cells. Those still settle which cell is which.
import { z } from 'zod';
import type { Frame } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import { count, sortedBy } from '../../pixels/statistics.js';
import { Face } from '../face.js';
import type { GridBeliefs } from '../sight/beliefs.js';
import { type Likeness, overruled } from './overrule.js';

const byte = z.number().min(0).max(255);

const cellLookSchema = z.object({
  /** The cell's mean colour. */
  colour: z.tuple([byte, byte, byte]).readonly(),
  /** How far its pixels lie from that colour on average: 0 for a plain cell. */
  pattern: byte,
});

export const boardLookSchema = z.object({
  tile: cellLookSchema,
  start: cellLookSchema,
  hole: cellLookSchema.optional(),
  goal: cellLookSchema.optional(),
});

export type StoredColours = z.infer<typeof boardLookSchema>;

const SAME_COLOUR = 16;

export function withLook(
  frame: Frame,
  survey: GridBeliefs,
  { tile, start, hole, goal }: StoredColours,
): GridBeliefs {
  const kinds = Object.entries({ '#': tile, S: start, '.': hole, E: goal });
  const likenesses = survey.cells.map(({ cell }) => {
    const { colour } = Face.at(frame, survey.lattice, cell);
    const distances = kinds.map(([kind, look]) => ({
      kind,
      distance: look ? colourDistance(colour, look.colour) : 255,
    }));
    const [first, second] = sortedBy(distances, ({ distance }) => distance);
    return first.distance <= SAME_COLOUR && second.distance > 2 * SAME_COLOUR
      ? (first.kind as Likeness)
      : '?';
  });
  if (count(likenesses, (likeness) => likeness === '#') < 2) return survey;
  // A colour alone can't tell a tile from a page or a button, so it only corrects the cells of the board.
  const likenessOf = (at: number): Likeness =>
    survey.cells[at].tile > 0.1 && likenesses[at] !== '#' ? likenesses[at] : '?';
  return overruled(survey, ([row, column]) => likenessOf(row * survey.columns + column), {
    hasWalls: true,
    mayHaveGoal: true,
  });
}
