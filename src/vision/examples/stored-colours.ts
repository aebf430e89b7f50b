// Earlier releases kept only the colours of a game's cells. Those still settle which cell is which.
import { z } from 'zod';
import type { Frame } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import { count, sortedBy } from '../../pixels/statistics.js';
import { type Cell, indexOfCell } from '../../puzzle/board.js';
import { Face } from '../face.js';
import type { GridBeliefs } from '../sight/beliefs.js';
import { type Likeness, overruled } from './overrule.js';

const byte = z.number().min(0).max(255);

const cellColourSchema = z.object({
  /** The cell's mean colour. */
  colour: z.tuple([byte, byte, byte]).readonly(),
  /** How far its pixels lie from that colour on average: 0 for a plain cell. */
  pattern: byte,
});

export const boardLookSchema = z.object({
  tile: cellColourSchema,
  start: cellColourSchema,
  hole: cellColourSchema.optional(),
  goal: cellColourSchema.optional(),
});

export type StoredColours = z.infer<typeof boardLookSchema>;

const SAME_COLOUR = 16;

export function withStoredColours(
  frame: Frame,
  beliefs: GridBeliefs,
  { tile, start, hole, goal }: StoredColours,
): GridBeliefs {
  const kinds = Object.entries({ '#': tile, S: start, '.': hole, E: goal });
  const likenesses = beliefs.cells.map(({ cell }) => {
    const { colour } = Face.at(frame, beliefs.lattice, cell);
    const distances = kinds.map(([kind, stored]) => ({
      kind,
      distance: stored ? colourDistance(colour, stored.colour) : 255,
    }));
    const [first, second] = sortedBy(distances, ({ distance }) => distance);
    return first.distance <= SAME_COLOUR && second.distance > 2 * SAME_COLOUR
      ? (first.kind as Likeness)
      : '?';
  });
  if (count(likenesses, (likeness) => likeness === '#') < 2) return beliefs;
  // A colour alone can't tell a tile from a page or a button, so it only corrects the cells of the board.
  const likenessOf = (cell: Cell): Likeness => {
    const at = indexOfCell(beliefs, cell);
    return beliefs.cells[at].tile > 0.1 && likenesses[at] !== '#' ? likenesses[at] : '?';
  };
  return overruled(beliefs, likenessOf, { hasWalls: true, mayHaveGoal: true });
}
