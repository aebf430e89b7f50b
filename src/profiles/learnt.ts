import { z } from 'zod';
import { boardLookSchema } from '../vision/examples/stored-colours.js';
import { glanceSchema } from '../words/glance.js';
import { FORMAT_VERSION, paceSchema } from './schema.js';

export const WAYS_TO_CLEAR = ['cut', 'restart', 'start', 'retrace'] as const;

/** How a game behaves. A missing one has not come up yet. */
export const habitsSchema = z.object({
  /** An unfinished line goes when the finger lifts. */
  liftClears: z.boolean().optional(),
  /** What last took a wrong line back. */
  clearedBy: z.enum(WAYS_TO_CLEAR).optional(),
  /** A filled board is won only once the finger lifts. */
  winsOnLift: z.boolean().optional(),
  /** The next level comes with no button pressed. */
  advancesByItself: z.boolean().optional(),
  /** A line may begin on any tile. */
  anyStart: z.boolean().optional(),
});

/** A screen that was read once, to be known at a glance from then on. */
const rememberedScreenSchema = z.object({
  label: z.string(),
  action: z.enum(['next', 'close']),
  /** In screen widths. */
  point: z.object({ x: z.number(), y: z.number() }),
  glance: glanceSchema,
  /** Pressing it left the game, so it is never pressed again. */
  ledAway: z.boolean().optional(),
});

/** What the bot has found out about a game by playing it. */
export const learntSchema = z.object({
  formatVersion: z.literal(FORMAT_VERSION),
  habits: habitsSchema.default({}),
  /** The colours of its cells, from earlier releases. Examples in `GAME.boards.json` now take their place. */
  cells: boardLookSchema.optional(),
  screens: z.array(rememberedScreenSchema).default([]),
  /** What play has tuned itself to, by phone. */
  paces: z.record(z.string(), paceSchema).default({}),
});

export type Habits = z.output<typeof habitsSchema>;
export type Pace = z.output<typeof paceSchema>;
export type RememberedScreen = z.output<typeof rememberedScreenSchema>;
export type Learnt = z.output<typeof learntSchema>;
