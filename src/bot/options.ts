import { z } from 'zod';
import type { Clock } from '../device/clock.js';
import { CAPTURE_CHOICES, type CaptureChoice, TOUCH_METHODS, type TouchMethod } from '../device/device.js';
import type { Reader } from '../screens/words.js';
import { BotError } from './bot-error.js';

// The interfaces are not inferred from the schema, which would drop their comments from the package's types.

export interface ConnectOptions {
  /** As `adb devices` names it. Left out, it is `ANDROID_SERIAL` or the only phone. */
  readonly serial?: string;
  /** Of the adb server. Left out, adb's own variables and defaults apply. */
  readonly host?: string;
  readonly port?: number;
  /** The adb program or its folder, should a server have to be started. */
  readonly adb?: string;
  /** The ports on this computer to try when no phone is listed. Left out, `AUTOPLAY_EMULATOR_PORTS` or the usual ones. */
  readonly emulatorPorts?: readonly number[];
  /** Seconds to wait for the phone's owner to tap Allow. */
  readonly patience?: number;
  /** Use the built-in simulated phone. */
  readonly demo?: boolean;
  /** Keep calibrations and run records in this folder. */
  readonly configDir?: string;
  /** Play only this game. */
  readonly game?: string;
  /** Accept this `package/class` as the game. */
  readonly activity?: string;
  readonly touch?: TouchMethod;
  readonly capture?: CaptureChoice;
  /** Play on this display and no other: a physical or a logical id. */
  readonly display?: string;
  /** False keeps the bot to profiles and taught rules: it reads no words. */
  readonly read?: boolean;
  /** More labels that mean "next level". */
  readonly next?: readonly string[];
  /** Of the library's messages. Left out, English. */
  readonly language?: 'en' | 'zh';
  /** In place of the built-in text recognition. */
  readonly reader?: Reader;
  /** Left out, real time. */
  readonly clock?: Clock;
}

export interface JobOptions {
  /** Look and solve, but touch and save nothing. */
  readonly dryRun?: boolean;
  /** Milliseconds a tile. */
  readonly pace?: number;
  /** Aborting it does what `stop` does. */
  readonly signal?: AbortSignal;
}

export interface PlayOptions extends JobOptions {
  readonly levels?: number;
  readonly minutes?: number;
  /** Stop once the game's own level of this number is cleared. */
  readonly until?: number;
  /** Turn the phone's screen down while playing. */
  readonly dim?: boolean;
  /** Seconds to wait for the game or the phone to come back. */
  readonly patience?: number;
}

const optionsSchema = z
  .object({
    serial: z.string(),
    host: z.string(),
    port: z.int().min(1).max(65_535),
    adb: z.string(),
    emulatorPorts: z.array(z.int().min(1).max(65_535)),
    demo: z.boolean(),
    configDir: z.string(),
    game: z.string(),
    activity: z.string(),
    touch: z.enum(TOUCH_METHODS),
    capture: z.enum(CAPTURE_CHOICES),
    // Digits only, as it goes into a command on the phone.
    display: z.string().regex(/^\d{1,20}$/),
    read: z.boolean(),
    language: z.enum(['en', 'zh']),
    next: z.array(z.string().min(1)),
    until: z.int().min(1),
    dryRun: z.boolean(),
    dim: z.boolean(),
    pace: z.number().min(1).max(5000),
    levels: z.int().min(1),
    minutes: z.number().positive(),
    patience: z.number().positive(),
  })
  .partial();

/** Programs without a type checker get to call the bot too. */
export function checked<Options>(options: Options, schema: z.ZodType = optionsSchema): Options {
  const issue = schema.safeParse(options).error?.issues[0];
  if (issue) throw new BotError({ code: 'bad-option', detail: `${issue.path.join('.')}: ${issue.message}` });
  return options;
}
