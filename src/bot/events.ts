// What a phone tells its clients, besides the play loop's own events. These shapes only ever grow.
import { z } from 'zod';
import { CAPTURE_CHOICES } from '../device/device.js';
import { STREAM_FAULTS } from '../device/frame-stream.js';
import { event, stepEventSchema, stopSchema, touchMethod } from '../play/events.js';

const { number, string } = z;

const summarySchema = event('summary', {
  levels: z.int(),
  totalMs: number(),
  /** How much of that the game or the phone was out of reach. */
  pausedMs: number(),
  /** Where the time went. The rest of a run is waiting. */
  spent: z.object({ captureMs: number(), recogniseMs: number(), solveMs: number(), touchMs: number() }),
  /** The method that served most frames. */
  capture: z.enum(CAPTURE_CHOICES).optional(),
  /** What became of the phone's stream, if it was tried: it served, or was given up for this reason. */
  stream: z.enum(['served', ...STREAM_FAULTS]).optional(),
  /** Where the screen that stopped the run is saved. */
  screenshot: string().optional(),
  /** Why the run could not be recorded. */
  unrecorded: string().optional(),
}).and(stopSchema);

const unstampedSchema = z.union([
  stepEventSchema,
  summarySchema,
  event('start', { maker: string(), model: string(), android: string(), sdk: z.int(), touch: touchMethod }),
  event('calibrating', {}),
  /** The ledger can't be written, so nothing is changed on the phone. */
  event('no-ledger', { file: string() }),
  /** The phone refused to take back these settings; without them, it was out of reach. */
  event('left-changed', { settings: z.array(string()).optional() }),
]);

export const botEventSchema = unstampedSchema.and(z.object({ serial: string(), time: z.iso.datetime() }));

export type UnstampedEvent = z.output<typeof unstampedSchema>;
export type BotEvent = z.output<typeof botEventSchema>;
