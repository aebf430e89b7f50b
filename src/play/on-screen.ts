import { boxContains } from '../device/frame.js';
import type { ScreenSight } from './observation.js';
import { methodOf, nextMethod } from './pacing.js';
import { isSteady, trackSighting } from './sighting.js';
import { type LookAt, type PlayState, type Sighting, type Step, stopUnanswered, stopWith } from './state.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

type ScreenLook = LookAt<ScreenSight>;

/** In the recording the button takes 170 ms from its first tinge of green to rest; longer in a slower game. */
const SETTLE = { leastMs: 190, mostMs: 600, shareOfWait: 0.15 };
/** How long a button that follows another must stand still. */
const STILL_MS = 300;
/** A second tap could land on the next board, so the first is given long to work; longer on a frozen picture. */
const RETRY_MS = { moving: 3000, frozen: 6000 };
const MOST_PRESSES = 3;

export function onScreen(previous: PlayState, look: ScreenLook): Step {
  const sighting = trackSighting(previous.sighting, look);
  // A screen that followed in time stays good for as long as it is in view.
  const lead = look.sight.after && previous.lead ? { ...previous.lead, atMs: look.nowMs } : previous.lead;
  const state = { ...previous, sighting, lead };
  const { level, phase } = state;
  // A pop-up that covers the result says nothing of a level whose line was never finished.
  const finished = phase.name === 'confirming' && phase.stroke.to === level?.path.length;
  const won = look.sight.won && (finished || look.sight.action === 'next');
  const next = (counted: PlayState): Step => act(counted, look, sighting);
  return won ? countWin(state, look, next) : next(state);
}

function isReady(sighting: Sighting, { sight, capturedAtMs }: ScreenLook): boolean {
  if (sight.after) return capturedAtMs - sighting.sinceMs >= STILL_MS;
  // Without its herald, this may be the last level's button, which flashes as the screen opens.
  return sighting.announced || isSteady(sighting, capturedAtMs, sight.announcedBy !== undefined);
}

/** A button that is going away may pass for another screen's, so its place counts as well as its name. */
function isStillThere(pressed: ScreenSight, sight: ScreenSight): boolean {
  return pressed.name === sight.name || (!sight.after && boxContains(sight.button.box, pressed.button.point));
}

function act(previous: PlayState, look: ScreenLook, sighting: Sighting): Step {
  const { sight, capturedAtMs } = look;
  const { phase, touchedAtMs } = previous;
  if (sight.action === 'wait') return lookAgain(previous, look);
  if (phase.name === 'advancing' && isStillThere(phase.screen, sight)) {
    const retryMs = sighting.movedAtMs === undefined ? RETRY_MS.frozen : RETRY_MS.moving;
    if (capturedAtMs - Math.max(touchedAtMs, sighting.sinceMs) < retryMs) return lookAgain(previous, look);
  }
  // An unannounced button on an early look is the flash, which must not set the rhythm.
  const trusted = sighting.announced || sight.announcedBy === undefined || isReady(sighting, look);
  const state = trusted ? arrived(previous, 'button', { ...look, capturedAtMs: sighting.sinceMs }) : previous;
  if (!isReady(sighting, look)) return lookAgain(state, look);

  if (state.config.dryRun) return stopWith(state, { reason: 'no-board', screen: sight.name });
  if (sight.action === 'stop') return stopWith(state, { reason: 'end-screen', screen: sight.name });
  const presses = state.presses[sight.name] ?? 0;
  // Until something has answered a touch, a button that does nothing is more likely the method's fault.
  const pacing = presses > 0 && !state.pacing.answered ? nextMethod(state.pacing) : state.pacing;
  const method = methodOf(pacing);
  if (!method) return stopUnanswered(state);
  if (presses >= MOST_PRESSES) return stopWith(state, { reason: 'dead-button', screen: sight.name });
  const waitedMs = sighting.sinceMs - touchedAtMs;
  const settleMs = Math.min(SETTLE.mostMs, Math.max(SETTLE.leastMs, waitedMs * SETTLE.shareOfWait));
  // A picture that was frozen on the flash may have thawed only just now, into a button that is still turning.
  const fromMs = sighting.announced ? sighting.sinceMs : (sighting.movedAtMs ?? sighting.sinceMs);
  const atMs = sight.announcedBy === undefined ? look.nowMs : Math.min(fromMs, capturedAtMs) + settleMs;
  return {
    state: { ...state, pacing, phase: { name: 'pressing', screen: sight } },
    action: { kind: 'press', atMs, method, point: sight.button.point },
    events: pacing === state.pacing ? [] : [{ event: 'touch-method', method }],
  };
}
