import type { Failure } from '../events.js';
import type { Touched } from './observation.js';
import { after, type PlayState, type Step, stopWith, switchMethod } from './state.js';
import { onBeat } from './waiting.js';

const RECONNECT_GAP_MS = 500;
/** Replugging a cable and allowing debugging again takes a while, however short the patience. */
const LEAST_RECONNECT_MS = 15_000;

function lookFrom(state: PlayState, nowMs: number): Step {
  return { state, action: { kind: 'look', atMs: onBeat(state, nowMs) }, events: [] };
}

/** Moves on from a touch that has ended, wholly done or not. */
function endTouch(
  state: PlayState,
  nowMs: number,
  outcome: 'complete' | 'cut-short' | 'hung',
  tookMs: number,
): PlayState {
  const { phase, level } = state;
  const touched: PlayState = {
    ...state,
    touchedAtMs: nowMs,
    waitingSinceMs: nowMs,
    streak: undefined,
    awaited: undefined,
  };
  const complete = outcome === 'complete';
  if (phase.name === 'drawing' && level) {
    const whole = complete && phase.stroke.to === level.path.length;
    return {
      ...touched,
      // A method that keeps hanging is judged like one that is ignored.
      phase: { name: 'confirming', stroke: { ...phase.stroke, disturbed: outcome === 'cut-short' } },
      level: { ...level, strokes: level.strokes + 1, strokeMs: level.strokeMs + tookMs },
      awaited: whole ? { what: 'button', missedAtMs: nowMs } : undefined,
    };
  }
  if (phase.name === 'clearing') return { ...touched, presses: { ...state.presses, [phase.way]: 1 } };
  if (phase.name !== 'pressing') return touched;
  const { screen } = phase;
  const advances = screen.action === 'next';
  return {
    ...touched,
    phase: { name: 'advancing', screen },
    presses: { ...state.presses, [screen.name]: (state.presses[screen.name] ?? 0) + 1 },
    lead: advances ? { name: screen.name, point: screen.button.point, atMs: nowMs } : state.lead,
    awaited: complete && advances && !screen.after ? { what: 'board', missedAtMs: nowMs } : undefined,
  };
}

/** A touch that never reached the phone changes nothing, so the screen is judged afresh. */
function untouched(state: PlayState): PlayState {
  return { ...state, phase: { name: 'looking' }, streak: undefined, awaited: undefined };
}

export function onTouched(state: PlayState, { complete, began, startedAtMs, nowMs }: Touched): Step {
  const { phase } = state;
  if (!began) return lookFrom(untouched(state), nowMs + RECONNECT_GAP_MS);
  const next = lookFrom(
    endTouch(state, nowMs, complete ? 'complete' : 'cut-short', nowMs - startedAtMs),
    nowMs,
  );
  const screen = phase.name === 'clearing' ? phase.way : phase.name === 'pressing' && phase.screen.name;
  return after(screen ? [{ event: 'pressed', screen }] : [], next);
}

export function onTouchFailed(state: PlayState, failure: Failure, nowMs: number): Step {
  return switchMethod(
    { ...untouched(state), waitingSinceMs: nowMs },
    (next) => lookFrom(next, nowMs),
    failure,
  );
}

export function onLinkLost(state: PlayState, failure: Failure, nowMs: number): Step {
  const { linkLostAtMs = nowMs, phase } = state;
  if (nowMs - linkLostAtMs > Math.max(state.config.patienceMs, LEAST_RECONNECT_MS)) {
    return stopWith(state, { reason: 'device', failure });
  }
  // A touch that was under way may or may not have arrived; assuming that it did rules out a second one.
  const touching = phase.name === 'drawing' || phase.name === 'pressing';
  const settled = touching
    ? endTouch(state, nowMs, failure.code === 'timeout' ? 'hung' : 'cut-short', 0)
    : state;
  const first = state.linkLostAtMs === undefined;
  return {
    state: { ...settled, linkLostAtMs, streak: undefined, awaited: undefined },
    action: { kind: 'reconnect', atMs: nowMs + (first ? 0 : RECONNECT_GAP_MS) },
    events: first ? [{ event: 'disconnected', failure }] : [],
  };
}

/** The link counts as mended only once a look has come through it. */
export function onReconnected(state: PlayState, nowMs: number): Step {
  const lead = state.lead && { ...state.lead, atMs: nowMs };
  const pause = state.pause && {
    ...state.pause,
    sinceMs: state.pause.sinceMs + nowMs - (state.linkLostAtMs ?? nowMs),
  };
  return lookFrom({ ...state, lead, pause, touchedAtMs: nowMs, waitingSinceMs: nowMs }, nowMs);
}
