import type { Hold, StepEvent } from '../events.js';
import { holdOf } from '../guard.js';
import { keyOf, type Look, type ScreenScene } from '../observe/look.js';
import { isClearing, onTangle, untriedWay } from './clear-line.js';
import { isCovered } from './covers.js';
import type { Observation } from './observation.js';
import { onBoard } from './on-board.js';
import { onLinkLost, onRead, onReconnected, onTouched, onTouchFailed } from './on-effect.js';
import { onScreen } from './on-screen.js';
import { onUnknown } from './on-unknown.js';
import { after, type PlayState, type Step, stopWith } from './state.js';
import { holdStill, resume } from './waiting.js';

/** Every decision of the bot. It is pure: time and the screen arrive in the observation. */
export function step(state: PlayState, observation: Observation): Step {
  if (state.phase.name === 'stopped') return stopWith(state, state.phase.stop);
  const next = decide(state, observation);
  const { minutes } = state.config;
  const timeIsUp = minutes !== undefined && observation.nowMs - state.startedAtMs >= minutes * 60_000;
  // A stroke that has been drawn still gets its verdict.
  const awaitsVerdict =
    next.state.phase.name === 'confirming' && !next.state.pause?.told && next.action.kind === 'look';
  if (!timeIsUp || awaitsVerdict || next.action.kind === 'stop') return next;
  const events = next.events.filter(({ event }) => event !== 'board');
  return after(events, stopWith(next.state, { reason: 'minutes' }));
}

function decide(state: PlayState, observation: Observation): Step {
  switch (observation.kind) {
    case 'look': {
      const noted = takeNotes(state, observation);
      return after(noted.events, withWarnings(onLook(noted.state, observation), observation));
    }
    case 'touched':
      return onTouched(state, observation);
    case 'touch-failed':
      return onTouchFailed(state, { code: observation.code, detail: observation.detail }, observation.nowMs);
    case 'link-lost':
      return onLinkLost(state, { code: observation.code, detail: observation.detail }, observation.nowMs);
    case 'read':
      return onRead(state, observation.gameLevel, observation.nowMs);
    case 'reconnected':
      return onReconnected(state, observation.nowMs);
  }
}

/** Another app this soon after a press was opened by it. */
const LEADS_AWAY_MS = 3000;

/** The button that has just left the game. With one that has led to a level before, the user did. */
function ledAway(
  { phase, touchedAtMs, trusted, banned, config }: PlayState,
  look: Look,
): ScreenScene | undefined {
  if (
    phase.name !== 'advancing' ||
    look.hold?.kind !== 'other-app' ||
    look.capturedAtMs - touchedAtMs > LEADS_AWAY_MS
  )
    return undefined;
  const key = keyOf(phase.screen);
  return [...trusted, ...banned, ...(config.trusted ?? [])].includes(key) ? undefined : phase.screen;
}

/** What any look teaches, whatever is done about it. */
function takeNotes(state: PlayState, look: Look): { state: PlayState; events: StepEvent[] } {
  const { scene } = look;
  const board = scene.kind === 'board' && !look.hold ? scene : undefined;
  const game = board?.game ?? state.game;
  const events: StepEvent[] = [];
  if (game !== undefined && game !== state.game) events.push({ event: 'game', game });
  if (state.linkLostAtMs !== undefined) events.unshift({ event: 'reconnected' });
  const warned =
    look.readerFailed && !state.warned.includes('reader') ? [...state.warned, 'reader'] : state.warned;
  if (warned !== state.warned) events.push({ event: 'warning', about: 'reader' });
  const habits = game === state.game ? state.habits : {};
  const away = ledAway(state, look);
  if (away) events.push({ event: 'led-away', screen: away.name });
  const banned = away ? [...state.banned, keyOf(away)] : state.banned;
  return { state: { ...state, game, habits, warned, banned, linkLostAtMs: undefined }, events };
}

/** Warnings wait for a touch, as a board that is still fading in fits no calibration. */
function withWarnings(next: Step, { scene, unreported }: Look): Step {
  if (next.action.kind !== 'draw' && next.action.kind !== 'press') return next;
  const misfit = scene.kind === 'board' && scene.misfit ? (['calibration'] as const) : [];
  const { warned } = next.state;
  const fresh = [...unreported, ...misfit].filter((about) => !warned.includes(about));
  const events = fresh.map((about): StepEvent => ({ event: 'warning', about }));
  return after(events, { ...next, state: { ...next.state, warned: [...warned, ...fresh] } });
}

/** What only the run so far can tell to be out of reach. */
function holdByHistory(state: PlayState, look: Look): Hold | undefined {
  const { scene } = look;
  if (scene.kind === 'tangle' && !untriedWay(state, scene) && !isClearing(state, look))
    return { kind: 'unknown-screen', refusal: scene.refusal };
  const covered = scene.kind === 'board' && isCovered(state, scene, look.frame);
  return covered ? { kind: 'unknown-screen', refusal: { code: 'covered' } } : undefined;
}

function onLook(previous: PlayState, look: Look): Step {
  const hold = holdOf(look) ?? holdByHistory(previous, look);
  if (hold)
    return hold.kind === 'unknown-screen' ? onUnknown(previous, look, hold) : holdStill(previous, look, hold);
  const { state, events } = resume(previous, look);
  const { scene } = look;
  if (scene.kind === 'board') return after(events, onBoard(state, { ...look, scene }));
  if (scene.kind === 'tangle') return after(events, onTangle(state, { ...look, scene }));
  return after(events, onScreen(state, { ...look, scene: scene as ScreenScene }));
}
