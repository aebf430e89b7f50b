import { rmSync } from 'node:fs';
import { z } from 'zod';
import { TOUCH_METHODS } from '../device/device.js';
import type { Ledger, Traces } from '../device/traces.js';
import { FORMAT_VERSION } from '../profiles/schema.js';
import { readJson, writeJson } from './files.js';

const tracesSchema = z.object({
  settings: z.record(z.string(), z.string()),
  monkey: z.boolean().optional(),
  finger: z
    .object({ x: z.int(), y: z.int(), method: z.enum(TOUCH_METHODS), display: z.int().min(0).optional() })
    .optional(),
});

/** A ledger in a file, which exists only while there is something to put back. */
export class LedgerFile implements Ledger {
  readonly #file: string;
  #traces: Traces = { settings: {} };

  constructor(file: string) {
    this.#file = file;
  }

  get traces(): Traces {
    return this.#traces;
  }

  /** Takes up what an earlier run left. Only the run that holds the phone's lock may. */
  load(): void {
    this.#traces = bestEffort(() => readJson(this.#file, tracesSchema)) ?? this.#traces;
  }

  update(change: Partial<Traces>): void {
    this.#traces = { ...this.#traces, ...change };
    const { settings, monkey, finger } = this.#traces;
    const clean = !monkey && !finger && Object.keys(settings).length === 0;
    bestEffort(() =>
      clean
        ? rmSync(this.#file, { force: true })
        : writeJson(this.#file, { formatVersion: FORMAT_VERSION, ...this.#traces }),
    );
  }
}

/** A full disk must not stop a stroke halfway: this run still puts everything back from memory. */
function bestEffort<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
