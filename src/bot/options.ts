import { z } from 'zod';
import type { Clock } from '../device/clock.js';
import { CAPTURE_CHOICES, TOUCH_METHODS } from '../device/device.js';
import type { Reader } from '../screens/words.js';
import { BotError } from './bot-error.js';

const port = z.int().min(1).max(65_535);

const connectSchema = z.object({
  /** As `adb devices` names it. Left out, it is `ANDROID_SERIAL` or the only phone. */
  serial: z.string(),
  /** Of the adb server. Left out, adb's own variables and defaults apply. */
  host: z.string(),
  port,
  /** The adb program or its folder, should a server have to be started. */
  adb: z.string(),
  /** The ports on this computer to try when no phone is listed. Left out, `AUTOPLAY_EMULATOR_PORTS` or the usual ones. */
  emulatorPorts: z.array(port).readonly(),
  /** Seconds to wait for the phone's owner to tap Allow. */
  patience: z.number().positive(),
  /** Use the built-in simulated phone. */
  demo: z.boolean(),
  /** Keep calibrations and run records in this folder. */
  configDir: z.string(),
  /** Play only this game. */
  game: z.string(),
  /** Accept this `package/class` as the game. */
  activity: z.string(),
  touch: z.enum(TOUCH_METHODS),
  capture: z.enum(CAPTURE_CHOICES),
  /** Play on this display and no other: a physical or a logical id. Digits only, as it goes into a command on the phone. */
  display: z.string().regex(/^\d{1,20}$/),
  /** False keeps the bot to profiles and taught rules: it reads no words. */
  read: z.boolean(),
  /** More labels that mean "next level". */
  next: z.array(z.string().min(1)).readonly(),
  /** Of the library's messages. Left out, English. */
  language: z.enum(['en', 'zh']),
  /** In place of the built-in text recognition. */
  reader: z.custom<Reader>(),
  /** Left out, real time. */
  clock: z.custom<Clock>(),
});

const jobSchema = z.object({
  /** Look and solve, but touch and save nothing. */
  dryRun: z.boolean(),
  /** Milliseconds a tile. */
  pace: z.number().min(1).max(5000),
  /** Aborting it does what `stop` does. */
  signal: z.custom<AbortSignal>(),
});

const playSchema = jobSchema.extend({
  levels: z.int().min(1),
  minutes: z.number().positive(),
  /** Stop once the game's own level of this number is cleared. */
  until: z.int().min(1),
  /** Turn the phone's screen down while playing. */
  dim: z.boolean(),
  /** Seconds to wait for the game or the phone to come back. */
  patience: z.number().positive(),
});

export type ConnectOptions = Partial<z.output<typeof connectSchema>>;
export type JobOptions = Partial<z.output<typeof jobSchema>>;
export type PlayOptions = Partial<z.output<typeof playSchema>>;

const optionsSchema = connectSchema.extend(playSchema.shape).partial();

/** Programs without a type checker get to call the bot too. */
export function checked<Options>(options: Options, schema: z.ZodType = optionsSchema): Options {
  const issue = schema.safeParse(options).error?.issues[0];
  if (issue) throw new BotError({ code: 'bad-option', detail: `${issue.path.join('.')}: ${issue.message}` });
  return options;
}
