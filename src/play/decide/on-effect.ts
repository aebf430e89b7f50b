import { boxCentre } from '../../device/frame.js';
import type { Failure } from '../events.js';
import { keyOf } from '../observe/look.js';
import { habitsOf, learn } from './habits.js';
import { oftenMisses } from './misses.js';
import type { Touched } from './observation.js';
import { after, type PlayState, type Step, stopWith, switchMethod } from './state.js';
import { STEADY_MS } from './streak.js';
import { lookFrom } from './waiting.js';

const RECONNECT_GAP_MS = 500;
const REFUSED_GAP_MS = 100;
/** Two frames, for the game to show the end of a stroke. */
const SHOWS_MS = 34;
/** Replugging a cable and allowing debugging again takes a while, however short the patience. */
const LEAST_RECONNECT_MS = 15_000;

/** Moves on from a touch that has ended, wholly done or not. */
function endTouch(
  state: PlayState,
  nowMs: number,
  outcome: 'complete' | 'cut-short' | 'link-lost' | 'hung',
  tookMs: number,
  drawnUnderFinger?: number,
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
    const finished = phase.stroke.to === level.path.length && outcome !== 'cut-short';
    const disturbance = outcome === 'cut-short' ? 'covered' : outcome === 'link-lost' ? 'link' : undefined;
    const what = habitsOf(state).advancesByItself ? 'board' : 'button';
    return {
      ...touched,
      // A method that keeps hanging is judged like one that is ignored.
      phase: { name: 'confirming', stroke: { ...phase.stroke, disturbance, drawnUnderFinger } },
      level: {
        ...level,
        finished,
        unwatched: !complete,
        drawnAtMs: nowMs,
        strokes: level.strokes + 1,
        strokeMs: level.strokeMs + tookMs,
      },
      awaited: finished && complete ? { what, missedAtMs: nowMs } : undefined,
    };
  }
  if (phase.name === 'clearing') return { ...touched, presses: { ...state.presses, [phase.way]: 1 } };
  if (phase.name !== 'pressing') return touched;
  const { screen, frame } = phase;
  const advances = screen.action === 'next';
  return {
    ...touched,
    phase: { name: 'advancing', screen },
    presses: { ...state.presses, [keyOf(screen)]: (state.presses[keyOf(screen)] ?? 0) + 1 },
    lead:
      advances && !screen.readAs
        ? { name: screen.name, point: boxCentre(screen.button.box), width: frame?.width, atMs: nowMs }
        : state.lead,
    awaited: complete && advances && !screen.after ? { what: 'board', missedAtMs: nowMs } : undefined,
  };
}

/** A touch that never reached the phone changes nothing, so the screen is judged afresh. */
function untouched(state: PlayState): PlayState {
  return { ...state, phase: { name: 'looking' }, streak: undefined, awaited: undefined };
}

export function onTouched(state: PlayState, { complete, began, startedAtMs, nowMs, watched }: Touched): Step {
  const { phase } = state;
  if (!began) return lookFrom(untouched(state), nowMs + REFUSED_GAP_MS);
  const ended = endTouch(
    state,
    nowMs,
    complete ? 'complete' : 'cut-short',
    nowMs - startedAtMs,
    watched?.drawn,
  );
  if (phase.name === 'drawing') {
    // The rhythm would look only when a win is due, which is long after a miss can be seen.
    if (oftenMisses(state) && !watched)
      return {
        state: ended,
        action: { kind: 'look', atMs: nowMs + SHOWS_MS, againInMs: STEADY_MS + 20 },
        events: [],
      };
    const tested =
      watched && !phase.stroke.test && ended.level?.finished && (watched.stoodFilled || watched.movedOn);
    // The wait for the lift was no part of the game's rhythm.
    return tested
      ? learn({ ...ended, awaited: undefined }, { winsOnLift: watched.stoodFilled }, (next) =>
          lookFrom(next, nowMs),
        )
      : lookFrom(ended, nowMs);
  }
  const screen = phase.name === 'pressing' ? phase.screen.name : phase.name === 'clearing' && phase.way;
  return after(screen ? [{ event: 'pressed', screen }] : [], lookFrom(ended, nowMs));
}

/** The number is only ever waited for when the run has to stop at one. */
export function onRead(state: PlayState, gameLevel: number | undefined, nowMs: number): Step {
  const scene = state.streak?.scene;
  const next = { ...state, waitingSinceMs: nowMs };
  if (state.level || scene?.kind !== 'board') return lookFrom(next, nowMs);
  if (gameLevel === undefined) return stopWith(state, { reason: 'no-level-number' });
  return lookFrom({ ...next, numbered: { rows: scene.rows, gameLevel } }, nowMs);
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
    ? endTouch(state, nowMs, failure.code === 'timeout' ? 'hung' : 'link-lost', 0)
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
