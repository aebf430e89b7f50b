import { statSync } from 'node:fs';
import { z } from 'zod';
import { TOUCH_METHODS } from '../device/device.js';
import type { Ledger, Traces } from '../device/traces.js';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { readJson, removeFile, unlessDamaged, writeJson } from './files.js';

const tracesSchema = z.object({
  settings: z.record(z.string(), z.string()),
  monkey: z.boolean().optional(),
  // It goes into a command on the phone.
  minicap: z
    .string()
    .regex(/^autoplay-[\da-f]{8}$/)
    .optional(),
  finger: z
    .object({ x: z.int(), y: z.int(), method: z.enum(TOUCH_METHODS), display: z.int().min(0).optional() })
    .optional(),
});

/** Undefined for a file that is missing or damaged. */
export function readTraces(file: string): Traces | undefined {
  return unlessDamaged(() => readJson(file, tracesSchema));
}

/** A ledger in a file, which exists only while there is something to put back. */
export class LedgerFile implements Ledger {
  /** Hears of each change that is not made because it could not be written down. */
  onRefusal: () => void = () => undefined;
  #traces: Traces = { settings: {} };

  constructor(readonly file: string) {}

  get traces(): Traces {
    return this.#traces;
  }

  /** Takes up what earlier runs left, here and under other names. Only the run that holds the phone's lock may. */
  load(others: readonly string[] = []): void {
    const found = [this.file, ...others].flatMap((file) => {
      const traces = readTraces(file);
      return traces
        ? [{ file, traces, writtenMs: statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0 }]
        : [];
    });
    // A later run may have taken the earlier one's changes for the owner's, so the oldest has the last word.
    for (const { traces } of found.toSorted((a, b) => b.writtenMs - a.writtenMs))
      this.#traces = {
        ...this.#traces,
        ...traces,
        settings: { ...this.#traces.settings, ...traces.settings },
      };
    const moved = found.filter(({ file }) => file !== this.file);
    if (moved.length > 0 && this.#store(this.#traces))
      for (const { file } of moved) succeeds(() => removeFile(file));
  }

  announce(change: Partial<Traces>): boolean {
    const traces = { ...this.#traces, ...change };
    const stored = this.#store(traces);
    if (stored) this.#traces = traces;
    else this.onRefusal();
    return stored;
  }

  /** A full disk must not stop a stroke halfway: this run still puts everything back from memory. */
  update(change: Partial<Traces>): void {
    this.#traces = { ...this.#traces, ...change };
    this.#store(this.#traces);
  }

  #store({ settings, monkey, minicap, finger }: Traces): boolean {
    const clean = !monkey && !minicap && !finger && Object.keys(settings).length === 0;
    return succeeds(() =>
      clean
        ? removeFile(this.file)
        : writeJson(this.file, { formatVersion: FORMAT_VERSION, settings, monkey, minicap, finger }),
    );
  }
}

function succeeds(work: () => void): boolean {
  try {
    work();
    return true;
  } catch {
    return false;
  }
}
