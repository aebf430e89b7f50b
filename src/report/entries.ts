// The stored shapes of a run. They stand apart from the play loop's types, and the compiler checks that
// they still give those, so a change to the loop has to bring its migration here.
import { z } from 'zod';
import type { Observation } from '../play/decide/observation.js';
import type { PlayConfig } from '../play/decide/state.js';
import {
  failureSchema,
  holdSchema,
  pair,
  readingSchema,
  refusalSchema,
  stopSchema,
  touchMethod,
} from '../play/events.js';
import type { Hints } from '../play/observe/look.js';
import { habitsSchema, paceSchema } from '../profiles/learnt.js';
import { geometrySchema, profileSchema } from '../profiles/schema.js';
import { boardLookSchema } from '../vision/board-look.js';
import { carriedSchema } from './carried.js';

export const REPORT_VERSION = 2;

const { number, string, boolean, object, literal } = z;
const point = object({ x: number(), y: number() });
const size = { width: number(), height: number() };
const colour = z.tuple([number(), number(), number()]).readonly();
const button = object({ point, box: object({ left: number(), top: number(), ...size }), colour });
const placedBoard = object({
  rows: z.array(string()).readonly(),
  lattice: object({
    origin: point,
    pitchX: number(),
    pitchY: number(),
    tileShare: number(),
    perspective: object({ skewX: number(), skewY: number(), depthX: number(), depthY: number() }).optional(),
  }),
  colours: object({ tile: colour, background: colour }).optional(),
});

const scene = z.discriminatedUnion('kind', [
  placedBoard.extend({
    kind: literal('board'),
    game: string().optional(),
    drawn: z.array(pair),
    path: z.array(pair),
    deadEnd: boolean(),
    solveMs: number(),
    endsUnsure: boolean().optional(),
    contrast: number(),
    fadesIn: boolean(),
    framed: boolean(),
    restart: button.optional(),
    misfit: boolean().optional(),
  }),
  object({
    kind: literal('screen'),
    game: string().optional(),
    readAs: string().optional(),
    name: string(),
    action: z.enum(['next', 'close', 'restart', 'wait', 'stop']),
    won: boolean(),
    announcedBy: string().optional(),
    after: string().optional(),
    // Format 1 took the end of a line for a button with no colour.
    button: button.extend({ colour: colour.default([0, 0, 0]) }),
  }),
  object({
    kind: literal('tangle'),
    game: string(),
    ends: z.array(point),
    restart: button.optional(),
    refusal: refusalSchema,
  }),
  object({ kind: literal('filled'), butGoal: boolean().optional() }),
  object({ kind: literal('unknown'), refusal: refusalSchema.optional(), noPath: boolean().optional() }),
  object({ kind: literal('blank'), why: z.enum(['black', 'empty', 'corrupt']) }),
]);

const nowMs = number();
const observation = z.discriminatedUnion('kind', [
  object({
    kind: literal('look'),
    capturedAtMs: number(),
    nowMs,
    scene,
    fingerprint: number(),
    settledMs: number().optional(),
    reading: z
      .union([literal('pending'), readingSchema.extend({ proves: z.enum(['win', 'end']).optional() })])
      .optional(),
    gameLevel: number().optional(),
    readerFailed: boolean().optional(),
    patient: boolean().optional(),
    frame: object(size).optional(),
    hold: holdSchema.optional(),
    unreported: z.array(z.enum(['app', 'screen', 'lock'])),
  }),
  object({
    kind: literal('touched'),
    startedAtMs: number(),
    nowMs,
    complete: boolean(),
    began: boolean(),
    watched: object({ drawn: number(), stoodFilled: boolean(), movedOn: boolean() }).optional(),
  }),
  object({ kind: literal('read'), nowMs, gameLevel: number().optional() }),
  failureSchema.extend({ kind: z.enum(['touch-failed', 'link-lost']), nowMs }),
  object({ kind: literal('reconnected'), nowMs }),
]) satisfies z.ZodType<Observation>;

const config = object({
  levels: number().optional(),
  minutes: number().optional(),
  until: number().optional(),
  dryRun: boolean(),
  reads: boolean().optional(),
  tunes: boolean().optional(),
  learnt: z
    .record(
      string(),
      object({ habits: habitsSchema, tuned: paceSchema.optional(), stranger: boolean().optional() }),
    )
    .optional(),
  trusted: z.array(string()).optional(),
  likelyGame: string().optional(),
  patienceMs: number(),
  touchMethods: z.array(touchMethod),
  paceMs: z.record(touchMethod, number()),
  provenPaces: z.record(string(), object({ touch: touchMethod, paceMs: number() })),
}) satisfies z.ZodType<PlayConfig>;

/** Only what is compared and shown has a shape; the rest of an action is for people to read. */
const action = z.looseObject({
  kind: string(),
  centres: z.array(point).readonly().optional(),
  stop: stopSchema.optional(),
});

/** One line of a journal. */
export const entrySchema = z.discriminatedUnion('entry', [
  /** Heads every journal file, so that a replay can start in any. */
  object({
    entry: literal('begin'),
    config,
    startedAtMs: number(),
    wins: number(),
    carried: carriedSchema.optional(),
  }),
  object({ entry: literal('step'), index: number(), observation, action }),
  object({ entry: literal('adb'), command: string(), tookMs: number(), failure: string().optional() }),
]);

/** Format 1 headed a file with the loop's whole state, and had other names for two fields of a look. */
export const formatOneEntrySchema = z
  .looseObject({
    entry: string(),
    state: z.looseObject({}).optional(),
    observation: z.looseObject({}).optional(),
  })
  .transform(({ state, observation, ...rest }): unknown =>
    state
      ? { ...state, entry: 'begin' }
      : { ...rest, observation: { ...observation, scene: observation?.sight, hold: observation?.blocker } },
  )
  .pipe(entrySchema);

const hints = object({
  game: string().optional(),
  known: placedBoard.extend({ path: z.array(pair).readonly().optional() }).optional(),
  cells: boardLookSchema.optional(),
  swapEnds: boolean().optional(),
  afterWin: boolean().optional(),
  signHidden: boolean().optional(),
  skip: z.array(string()).readonly().optional(),
  lead: object({ name: string(), point, width: number().optional(), atMs: number() }).optional(),
}) satisfies z.ZodType<Hints>;

/** A stored frame, with what recognition was told when it saw it. */
const frameNote = object({
  ...size,
  /** Of the step that it was seen in. */
  index: number(),
  hints,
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
        geometries: z.array(geometrySchema.extend({ shipped: boolean() })).readonly(),
      }),
    )
    .readonly(),
  frames: z.array(frameNote),
});

export type Entry = z.output<typeof entrySchema>;
export type FrameNote = z.output<typeof frameNote>;
export type RunInfo = z.output<typeof runInfoSchema>;

export const RUN_FILE = 'run.json';
/** The older half first. */
export const JOURNAL_FILES = ['journal-earlier.jsonl', 'journal.jsonl'] as const;
/** The screen at which the run gave up. */
export const STOP_PICTURE = 'stopped.png';

/** A stroke on a fresh board leaves the loop in a state that this one look gives again. */
export function beginsLevel({
  observation,
  action,
}: {
  observation: Observation;
  action: { kind: string };
}): boolean {
  const scene = observation.kind === 'look' ? observation.scene : undefined;
  return action.kind === 'draw' && scene?.kind === 'board' && scene.drawn.length === 1;
}
