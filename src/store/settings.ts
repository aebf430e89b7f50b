import { dirname } from 'node:path';
import { z } from 'zod';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { ALERT_FORMATS, isWebAddress } from './alert-target.js';
import { readJson, writeJson } from './files.js';
import { changeTogether } from './together.js';

/** It holds the alert's address, so only its owner may read it. */
const FILE_MODE = 0o600;

const oneOf = <const Name extends string>(...names: [Name, ...Name[]]): z.ZodType<Name> =>
  z.string().trim().toLowerCase().pipe(z.enum(names));

export const goalSchema = z
  .strictObject({ levels: z.int().min(1), minutes: z.number().positive(), until: z.int().min(1) })
  .partial();

/** What the page sets by name. */
export const choicesSchema = z
  .strictObject({
    language: oneOf('en', 'zh'),
    theme: oneOf('light', 'dark', 'system'),
    notify: z.boolean(),
    dim: z.boolean(),
  })
  .partial();

const settingsSchema = choicesSchema
  .extend({
    formatVersion: z.literal(FORMAT_VERSION),
    /** A browser allows notifications for one port, so the window asks for that one again. */
    port: z.int().min(1).max(65_535),
    alert: z.strictObject({
      address: z.string().trim().refine(isWebAddress, 'expected https://…'),
      format: oneOf(...ALERT_FORMATS).optional(),
    }),
    /** By the name of the phone's calibration. */
    goals: z.record(z.string(), goalSchema),
  })
  .partial();

export type Choices = z.output<typeof choicesSchema>;
export type Settings = z.output<typeof settingsSchema>;

/** What the user has chosen in the window. Flags outrank the file, until the user chooses anew. */
export class SettingsFile {
  /** Why the file could not be read. Nothing is then written over it. */
  trouble?: unknown;
  #outranking: Settings;
  #lastSound: Settings = {};

  constructor(
    readonly file: string,
    flags: Settings = {},
  ) {
    this.#outranking = Object.fromEntries(Object.entries(flags).filter(([, value]) => value !== undefined));
  }

  /** As they are now, since another window may have changed them. */
  read(): Settings {
    try {
      this.#lastSound = this.#saved();
      this.trouble = undefined;
    } catch (error) {
      // A file that is being edited by hand must not silence a run's alerts.
      this.trouble = error;
    }
    return { ...this.#lastSound, ...this.#outranking };
  }

  /** If it can't be saved, the change still holds for this launch, and the error is thrown. */
  change(changeOf: (settings: Settings) => Settings): void {
    changeTogether(dirname(this.file), () => {
      const change = changeOf(this.read());
      this.#outranking = { ...this.#outranking, ...change };
      writeJson(this.file, { formatVersion: FORMAT_VERSION, ...this.#saved(), ...change }, FILE_MODE);
      for (const name of Object.keys(change)) delete this.#outranking[name as keyof Settings];
    });
  }

  #saved(): Settings {
    return readJson(this.file, settingsSchema) ?? {};
  }
}
