import { z } from 'zod';
import type { PlayState } from '../play/decide/state.js';
import { failureSchema, touchMethod } from '../play/events.js';
import { habitsSchema } from '../profiles/learnt.js';

const { number, string, boolean, object, array } = z;
const beat = object({
  aimMs: number(),
  stepMs: number(),
  lookMs: number().optional(),
  twice: boolean().optional(),
  heraldMs: number().optional(),
});

/** What a run has learnt over its earlier levels. A replay that joins it later would decide otherwise without. */
export const carriedSchema = object({
  game: string().optional(),
  habits: habitsSchema,
  trusted: array(string()),
  banned: array(string()),
  fullContrast: number().optional(),
  fullTile: z.tuple([number(), number(), number()]).readonly().optional(),
  framed: boolean().optional(),
  pacing: object({
    paceMs: number().optional(),
    penalties: z.record(string(), number()),
    followedMs: number().optional(),
    unanswered: number(),
    answered: boolean(),
  }),
  ladder: object({ methods: array(touchMethod), rung: number(), failure: failureSchema.optional() }),
  demotion: object({ levelsLeft: number(), levels: number() }).optional(),
  triedMonkey: boolean().optional(),
  cleanLevels: number().optional(),
  rhythm: object({ button: beat.optional(), board: beat.optional() }),
}) satisfies z.ZodType<Partial<PlayState>>;
