import type { Seen } from './eyes.js';
import type { Senses } from './guarded-touch.js';
import { isSteady, trackSighting } from './sighting.js';
import type { Sighting } from './state.js';

const WAIT_MS = 2500;
const LOOK_GAP_MS = 100;

/** Looks until a board stands still, for a moment at most. Returns the last look, whatever it showed. */
export async function awaitLevel({ eyes, clock, signal }: Senses): Promise<Seen> {
  let untilMs: number | undefined;
  let sighting: Sighting | undefined;
  for (;;) {
    const seen = await eyes.look({}, signal);
    const { sight, capturedAtMs, nowMs } = seen.look;
    sighting = sight.kind === 'board' ? trackSighting(sighting, { ...seen.look, sight }) : undefined;
    untilMs ??= nowMs + WAIT_MS;
    if (nowMs > untilMs || (sighting && isSteady(sighting, capturedAtMs, false))) return seen;
    await clock.sleep(LOOK_GAP_MS, signal);
  }
}
