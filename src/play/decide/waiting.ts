import type { Hold, StepEvent } from '../events.js';
import type { Look } from '../observe/look.js';
import { learnBeat, nextLooks } from './rhythm.js';
import { after, type PlayState, type Step, stopWith } from './state.js';
import { STEADY_MS } from './streak.js';

/** Spares a quick phone and this computer; a capture takes longer than this on any real phone. */
const LEAST_LOOK_GAP_MS = 60;
const PAUSED_LOOK_GAP_MS = 400;
/** Capturing is itself work for a phone that needs a rest. */
const STRAINED_LOOK_GAP_MS = 10_000;
/** Games pass through unknown screens between levels; only a longer stay is worth a word. */
const QUIET_MS = 2000;
/** However short the patience, the game's own animations and a retried button get this long. */
const LEAST_WAIT_MS = 8000;
const HERALD_LATER_MS = 100;
/** These end by themselves or at a word, so they use up no patience. */
const RESTS: readonly (Hold['kind'] | undefined)[] = ['requested', 'hot', 'battery-low'];

/** The next look: at `earliestMs`, or later if the rhythm says that it would show nothing new. */
export function lookFrom(state: PlayState, earliestMs: number): Step {
  const { awaited, rhythm, touchedAtMs } = state;
  const beat = awaited && rhythm[awaited.what];
  if (!beat) return { state, action: { kind: 'look', atMs: earliestMs }, events: [] };
  const { atMs, againInMs } = nextLooks(beat, earliestMs - touchedAtMs, STEADY_MS);
  return { state, action: { kind: 'look', atMs: touchedAtMs + atMs, againInMs }, events: [] };
}

/** Learns from the first look that shows what the rhythm was timing. */
export function arrived(
  state: PlayState,
  what: 'button' | 'board',
  look: Look,
  twice: boolean,
  seenAtMs: number = look.capturedAtMs,
): PlayState {
  const { awaited, rhythm, touchedAtMs } = state;
  if (awaited?.what !== what) return { ...state, awaited: undefined };
  const beat = learnBeat(rhythm[what], awaited.missedAtMs - touchedAtMs, seenAtMs - touchedAtMs);
  const lookMs = Math.min(look.nowMs - look.capturedAtMs, (beat?.lookMs ?? Number.POSITIVE_INFINITY) * 1.1);
  const seenMs = awaited.heraldAtMs === undefined ? undefined : awaited.heraldAtMs - touchedAtMs;
  // A herald that was looked for in vain is looked for later next time.
  const heraldMs =
    seenMs === undefined
      ? beat?.heraldMs && beat.heraldMs + HERALD_LATER_MS
      : Math.min(seenMs, beat?.heraldMs ?? seenMs);
  return {
    ...state,
    awaited: undefined,
    rhythm: { ...rhythm, [what]: beat && { ...beat, twice, heraldMs, lookMs } },
  };
}

function lookLater(state: PlayState, look: Look, gapMs: number): Step {
  const awaited = state.awaited && { ...state.awaited, missedAtMs: look.capturedAtMs };
  return lookFrom({ ...state, awaited }, Math.max(look.nowMs, look.capturedAtMs + gapMs));
}

/** The screen is the game's, but there is nothing to touch yet. */
export function lookAgain(state: PlayState, look: Look): Step {
  const waitedMs = look.nowMs - state.waitingSinceMs;
  if (waitedMs > Math.max(state.config.patienceMs, LEAST_WAIT_MS) && !look.patient) {
    return stopWith(state, { reason: 'held', hold: { kind: 'not-ready' } });
  }
  return lookLater(state, look, waitedMs > QUIET_MS ? PAUSED_LOOK_GAP_MS / 2 : LEAST_LOOK_GAP_MS);
}

/** The game is out of reach: touch nothing, say so, and give up when patience ends. */
export function holdStill(previous: PlayState, look: Look, hold: Hold, isReading: boolean = false): Step {
  const rests = RESTS.includes(hold.kind) || RESTS.includes(previous.pause?.told);
  const sinceMs =
    rests || (look.patient && previous.pause?.told) || !previous.pause
      ? look.capturedAtMs
      : previous.pause.sinceMs;
  const pause = { ...previous.pause, sinceMs };
  const heldMs = look.nowMs - sinceMs;
  const { phase, lead, level, config } = previous;
  // Something may be hiding tiles for now, but a dry run has its answer.
  const limitMs = config.dryRun && hold.kind === 'no-path' ? 0 : config.patienceMs;
  // However short the patience, the pause is told first, which also outlasts a game's own fades.
  if (pause.told && !rests && !look.patient && heldMs > limitMs)
    return stopWith(previous, { reason: 'held', hold });
  // Should the same board come back, this was something in the stroke's way.
  const isCover = phase.name === 'confirming' && look.scene.kind !== 'filled';
  const state: PlayState = {
    ...previous,
    pause,
    streak: undefined,
    phase: isCover
      ? { ...phase, stroke: { ...phase.stroke, disturbance: phase.stroke.disturbance ?? 'covered' } }
      : phase,
  };
  if (!look.hold && !pause.told && (heldMs < QUIET_MS || isReading))
    return lookLater(state, look, LEAST_LOOK_GAP_MS);
  const paused: PlayState = {
    ...state,
    pause: { ...pause, told: hold.kind },
    awaited: undefined,
    level: level && { ...level, unwatched: true },
    lostCount: true,
    // Time spent outside the game does not age a press that another screen may follow.
    lead: lead && look.hold ? { ...lead, atMs: look.nowMs } : lead,
  };
  return after(
    pause.told === hold.kind ? [] : [{ event: 'paused', hold }],
    lookLater(
      paused,
      look,
      hold.kind === 'hot' || hold.kind === 'battery-low' ? STRAINED_LOOK_GAP_MS : PAUSED_LOOK_GAP_MS,
    ),
  );
}

/** The game is in view. After a real pause, or a reading, the wait for it starts afresh. */
export function resume(state: PlayState, look: Look): { state: PlayState; events: StepEvent[] } {
  const waitingSinceMs =
    state.pause?.told || (state.pause && look.reading) ? look.nowMs : state.waitingSinceMs;
  return {
    state: { ...state, pause: undefined, waitingSinceMs },
    events: state.pause?.told ? [{ event: 'resumed' }] : [],
  };
}
