import type { Hold, StepEvent } from '../events.js';
import type { Look } from '../observe/look.js';
import { learnBeat, nextLookMs } from './rhythm.js';
import { after, type PlayState, type Step, stopWith } from './state.js';

/** Spares a quick phone and this computer; a capture takes longer than this on any real phone. */
const LEAST_LOOK_GAP_MS = 60;
const PAUSED_LOOK_GAP_MS = 400;
/** Games pass through unknown screens between levels; only a longer stay is worth a word. */
const QUIET_MS = 2000;
/** However short the patience, the game's own animations and a retried button get this long. */
const LEAST_WAIT_MS = 8000;

/** When the look after a touch, or after a look that showed nothing new, should be taken. */
export function onBeat(state: PlayState, earliestMs: number): number {
  const { awaited, rhythm, touchedAtMs, lookMs } = state;
  const beat = awaited && rhythm[awaited.what];
  if (!beat) return earliestMs;
  return touchedAtMs + nextLookMs(beat, earliestMs - touchedAtMs, lookMs, awaited.what === 'button');
}

/** Learns from the first look that shows what the rhythm was timing. */
export function arrived(state: PlayState, what: 'button' | 'board', look: Look): PlayState {
  const { awaited, rhythm, touchedAtMs } = state;
  if (awaited?.what !== what) return { ...state, awaited: undefined };
  const beat = learnBeat(rhythm[what], awaited.missedAtMs - touchedAtMs, look.capturedAtMs - touchedAtMs);
  return { ...state, awaited: undefined, rhythm: { ...rhythm, [what]: beat } };
}

function lookLater(state: PlayState, look: Look, gapMs: number): Step {
  const awaited = state.awaited && { ...state.awaited, missedAtMs: look.capturedAtMs };
  const atMs = onBeat(state, Math.max(look.nowMs, look.capturedAtMs + gapMs));
  return { state: { ...state, awaited }, action: { kind: 'look', atMs }, events: [] };
}

/** The screen is the game's, but there is nothing to touch yet. */
export function lookAgain(state: PlayState, look: Look): Step {
  const waitedMs = look.nowMs - state.waitingSinceMs;
  if (waitedMs > Math.max(state.config.patienceMs, LEAST_WAIT_MS)) {
    return stopWith(state, { reason: 'held', hold: { kind: 'not-ready' } });
  }
  return lookLater(state, look, waitedMs > QUIET_MS ? PAUSED_LOOK_GAP_MS / 2 : LEAST_LOOK_GAP_MS);
}

/** The game is out of reach: touch nothing, say so, and give up when patience ends. */
export function holdStill(previous: PlayState, look: Look, hold: Hold): Step {
  // A pause that was asked for uses up no patience.
  const requested = hold.kind === 'requested' || previous.pause?.told === 'requested';
  const pause = {
    ...previous.pause,
    sinceMs: requested || !previous.pause ? look.capturedAtMs : previous.pause.sinceMs,
  };
  const heldMs = look.nowMs - pause.sinceMs;
  const { dryRun, patienceMs } = previous.config;
  // Something may be hiding tiles for now, but a dry run has its answer.
  const limitMs = dryRun && hold.kind === 'no-path' ? 0 : patienceMs;
  // However short the patience, the pause is told first, which also outlasts a game's own fades.
  if (pause.told && !requested && heldMs > limitMs) return stopWith(previous, { reason: 'held', hold });
  const state = { ...previous, pause, streak: undefined };
  if (!look.hold && !requested && heldMs < QUIET_MS) return lookLater(state, look, LEAST_LOOK_GAP_MS);
  const { phase, lead } = state;
  const paused: PlayState = {
    ...state,
    pause: { ...pause, told: hold.kind },
    awaited: undefined,
    phase: phase.name === 'confirming' ? { ...phase, stroke: { ...phase.stroke, disturbed: true } } : phase,
    // Time spent outside the game does not age a press that another screen may follow.
    lead: lead && look.hold ? { ...lead, atMs: look.nowMs } : lead,
  };
  return after(
    pause.told === hold.kind ? [] : [{ event: 'paused', hold }],
    lookLater(paused, look, PAUSED_LOOK_GAP_MS),
  );
}

/** The game is in view. After a real pause the wait for it starts afresh. */
export function resume(state: PlayState, look: Look): { state: PlayState; events: StepEvent[] } {
  if (!state.pause?.told) return { state: { ...state, pause: undefined }, events: [] };
  return {
    state: { ...state, pause: undefined, waitingSinceMs: look.nowMs },
    events: [{ event: 'resumed' }],
  };
}
