import { z } from 'zod';

const byte = z.number().min(0).max(255);

const cellLookSchema = z.object({
  /** The cell's mean colour. */
  colour: z.tuple([byte, byte, byte]).readonly(),
  /** How far its pixels lie from that colour on average: 0 for a plain cell. */
  pattern: byte,
});

/** What one game's cells look like. Plain JSON, for keeping in a profile. */
export const boardLookSchema = z.object({
  tile: cellLookSchema,
  start: cellLookSchema,
  /** Left out if holes are not drawn, or none was seen. */
  hole: cellLookSchema.optional(),
  goal: cellLookSchema.optional(),
});

export type CellLook = z.infer<typeof cellLookSchema>;
export type BoardLook = z.infer<typeof boardLookSchema>;
