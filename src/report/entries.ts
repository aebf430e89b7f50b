// The stored shapes of a run. Only what is shown to people has a shape that every format shares.
// The rest is the play loop's own data, which only the format of this version gives back to it.
import { z } from 'zod';
import { stopSchema } from '../play/events.js';
import type { Hints } from '../play/observe/look.js';
import { geometrySchema, profileSchema } from '../profiles/schema.js';

/** Raise it whenever the loop's state or observations change shape. */
export const REPORT_VERSION = 4;

const { number, string, boolean, object, looseObject, literal } = z;
const size = { width: number(), height: number() };
const cells = z.array(z.unknown()).readonly().optional();
const scene = object({ kind: string(), name: string().optional(), drawn: cells, path: cells });

const observation = looseObject({
  kind: string(),
  nowMs: number(),
  scene: scene.loose().optional(),
  hold: looseObject({ kind: string() }).optional(),
});

const action = object({ kind: string(), centres: cells, stop: stopSchema.optional() });

/** One line of a journal. */
export const entrySchema = z.discriminatedUnion('entry', [
  /** Heads every journal file with the loop's state, so that a replay can start in any. */
  looseObject({ entry: literal('begin'), startedAtMs: number(), state: looseObject({}).optional() }),
  object({ entry: literal('step'), index: number(), observation, action: action.loose() }),
  object({ entry: literal('adb'), command: string(), tookMs: number(), failure: string().optional() }),
]);

/** Format 1 had no name for the first line, and other names for two fields of a look. */
export const formatOneEntrySchema = looseObject({
  entry: string(),
  state: looseObject({}).optional(),
  observation: looseObject({}).optional(),
})
  .transform(({ state, observation, ...rest }): unknown =>
    state
      ? { ...state, entry: 'begin' }
      : { ...rest, observation: { ...observation, scene: observation?.sight, hold: observation?.blocker } },
  )
  .pipe(entrySchema);

/** What recognition needs to see a frame again. The line on a level is then read from that frame alone. */
const hints = object({
  game: string().optional(),
  afterWin: boolean().optional(),
  overdue: boolean().optional(),
  skip: z.array(string()).readonly().optional(),
  lastPress: object({
    name: string(),
    point: object({ x: number(), y: number() }),
    width: number().optional(),
  }).optional(),
}) satisfies z.ZodType<Hints>;

/** Formats 1 and 2 called the last press `lead`. */
const storedHints = looseObject({})
  .transform(({ lead, ...rest }): unknown => ({ lastPress: lead, ...rest }))
  .pipe(hints);

/** A stored frame, with what recognition was told when it saw it. */
const frameNote = object({
  ...size,
  /** Of the step that it was seen in. */
  index: number(),
  hints: storedHints,
  games: z.array(string()),
  /** The game and screen that it showed, which say what to blank. */
  game: string().optional(),
  screen: string().optional(),
  kind: z.enum(['board', 'screen', 'unknown']),
});

export const runInfoSchema = object({
  formatVersion: number(),
  version: string(),
  startedAt: string(),
  demo: boolean(),
  phone: object({ maker: string(), model: string(), release: string(), sdk: number() }),
  /** Words that identify the phone. They stay on this computer. */
  secrets: z.array(string()).default([]),
  games: z
    .array(
      object({
        profile: profileSchema,
        taught: z.array(string()).readonly().optional(),
        geometries: z.array(geometrySchema.extend({ shipped: boolean() })).readonly(),
      }),
    )
    .readonly(),
  frames: z.array(frameNote),
});

export type StoredScene = z.output<typeof scene>;
export type StoredAction = z.output<typeof action>;
export type Entry = z.output<typeof entrySchema>;
export type FrameNote = z.output<typeof frameNote>;
export type RunInfo = z.output<typeof runInfoSchema>;

export const RUN_FILE = 'run.json';
/** The older half first. */
export const JOURNAL_FILES = ['journal-earlier.jsonl', 'journal.jsonl'] as const;
/** The screen at which the run gave up. */
export const STOP_PICTURE = 'stopped.png';
