// What a run tells the outside. Scripts and stored reports rely on these shapes, so they only ever grow.
import { z } from 'zod';
import { TOUCH_METHODS } from '../device/device.js';
import { DEVICE_ERROR_CODES } from '../device/device-error.js';
import { habitsSchema } from '../profiles/learnt.js';
import { boardDataSchema } from '../puzzle/board-schema.js';
import type { Refusal } from '../vision/reading.js';

const pair = z.tuple([z.number(), z.number()]).readonly();
export const touchMethod = z.enum(TOUCH_METHODS);
const refusalSchema = z.object({
  code: z.custom<Refusal['code']>((code) => typeof code === 'string'),
});

/** A `DeviceError` as a value. */
export const failureSchema = z.object({ code: z.enum(DEVICE_ERROR_CODES), detail: z.string() });

const activity = z.object({ package: z.string(), name: z.string() });

/** What came of reading a screen that nothing knew. */
const readingSchema = z.object({
  words: z.array(z.string()),
  /** Why nothing on it is pressed. */
  doubt: z.string().optional(),
  /** What would be pressed but for the doubt. */
  guess: z
    .object({
      point: z.object({ x: z.number(), y: z.number() }),
      action: z.enum(['next', 'close']),
      why: z.string(),
    })
    .optional(),
});

/** What keeps the bot from playing for now. */
export const holdSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.enum([
      'requested',
      'hot',
      'battery-low',
      'asleep',
      'locked',
      'shade',
      'black',
      'empty',
      'corrupt',
      'not-ready',
      'no-path',
      'advert',
      'same-board',
      'stuck-board',
      'stuck-line',
    ]),
  }),
  z.object({ kind: z.literal('other-app'), activity }),
  z.object({ kind: z.literal('board-in-other-app'), activity }),
  readingSchema.partial().extend({
    kind: z.literal('unknown-screen'),
    refusal: refusalSchema.optional(),
    /** The known screen whose button did nothing. */
    screen: z.string().optional(),
  }),
]);

/** Why a run ended. */
export const stopSchema = z.discriminatedUnion('reason', [
  z.object({
    reason: z.enum([
      'levels',
      'until',
      'minutes',
      'interrupted',
      'same-board',
      'stuck-board',
      'stuck-line',
      'no-level-number',
    ]),
  }),
  /** With the button that play would have pressed to get to a level. */
  z.object({ reason: z.literal('dry-run'), screen: z.string().optional() }),
  z.object({ reason: z.literal('already-past'), gameLevel: z.int() }),
  z.object({ reason: z.enum(['end-screen', 'dead-button', 'no-board']), screen: z.string() }),
  z.object({ reason: z.literal('held'), hold: holdSchema }),
  z.object({ reason: z.literal('touches-ignored') }),
  z.object({ reason: z.literal('device'), failure: failureSchema }),
]);

export function event<Name extends string, Fields extends z.ZodRawShape>(
  name: Name,
  fields: Fields,
): z.ZodObject<z.core.util.Writeable<{ event: z.ZodLiteral<Name> } & Fields>> {
  return z.object({ event: z.literal(name), ...fields });
}

const solvedBoard = {
  ...boardDataSchema.shape,
  path: z.array(pair).readonly(),
  solveMs: z.number(),
  /** The game's own number for the level, where it has been read. */
  gameLevel: z.int().optional(),
};

/** The events that `step` gives. */
export const stepEventSchema = z.discriminatedUnion('event', [
  event('game', {
    game: z.string(),
    title: z.string().optional(),
    /** What a calibration proved for this game, when the run goes by it. */
    calibrated: z.object({ touch: touchMethod, paceMs: z.number() }).optional(),
  }),
  event('board', { ...solvedBoard, points: z.array(pair).readonly() }),
  event('level', {
    /** Counted from 1 in this run. */
    level: z.int(),
    ...solvedBoard,
    strokes: z.int(),
    strokeMs: z.number(),
    /** Since the win before, or the start, without the pauses. */
    totalMs: z.number(),
  }),
  event('pressed', { screen: z.string() }),
  event('paused', { hold: holdSchema }),
  event('resumed', {}),
  event('disconnected', { failure: failureSchema }),
  event('reconnected', {}),
  event('missed', { drawn: z.int(), tiles: z.int(), paceMs: z.number() }),
  /** A stroke fell short through no fault of its pace. */
  event('cut-short', {
    cause: z.enum(['covered', 'rotated', 'link', 'broken-off']),
    drawn: z.int(),
    tiles: z.int(),
  }),
  /** A test stroke of calibration or doctor. `answered` says that the game drew anything at all. */
  event('trial', {
    method: touchMethod,
    paceMs: z.number(),
    tiles: z.int(),
    followed: z.boolean(),
    answered: z.boolean(),
    msPerTile: z.number(),
  }),
  event('led-away', { screen: z.string() }),
  event('learnt', { habits: habitsSchema }),
  event('tuned', { touch: touchMethod, paceMs: z.number() }),
  event('touch-method', { method: touchMethod, failure: failureSchema.optional() }),
  event('warning', { about: z.enum(['app', 'screen', 'lock', 'calibration', 'reader', 'stream']) }),
]);

export type Failure = z.output<typeof failureSchema>;
export type Hold = z.output<typeof holdSchema>;
export type Stop = z.output<typeof stopSchema>;
export type StepEvent = z.output<typeof stepEventSchema>;
