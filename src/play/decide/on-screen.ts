import { boxContains } from '../../device/frame.js';
import { keyOf, type LookAt, type ScreenScene } from '../observe/look.js';
import { learn } from './habits.js';
import { HERALD_SHARE } from './rhythm.js';
import { methodInUse, type PlayState, type Step, type Streak, stopWith, switchMethod } from './state.js';
import { hasComeToRest, isSteady, trackStreak } from './streak.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

type ScreenLook = LookAt<ScreenScene>;

/** In the recording the button takes 170 ms from its first tinge of green to rest; longer in a slower game. */
const SETTLE = { leastMs: 190, mostMs: 600, shareOfWait: 0.15 };
/** How long a button that follows another must stand still. */
const STILL_MS = 300;
/** A second tap could land on the next board, so the first is given long to work; longer on a frozen picture. */
const RETRY_MS = { moving: 3000, frozen: 6000 };
const MOST_PRESSES = 3;

export function onScreen(previous: PlayState, look: ScreenLook): Step {
  const tracked = trackStreak(previous.streak, look);
  const streak = outlastsHerald(previous, look) ? { ...tracked, announced: true } : tracked;
  // A screen that followed in time stays good for as long as it is in view.
  const lead = look.scene.after && previous.lead ? { ...previous.lead, atMs: look.nowMs } : previous.lead;
  const state = { ...previous, streak, lead };
  const { level } = state;
  // A pop-up that covers the result says nothing of a level whose line was never finished.
  const won = look.scene.won && (level?.finished || (look.scene.action === 'next' && !look.scene.readAs));
  const next = (counted: PlayState): Step => act(counted, look, streak);
  return won ? countWin(state, look, next) : next(state);
}

/** A look so slow that a flash would have given way to the real button before the look even arrived. */
function outlastsHerald({ rhythm, awaited }: PlayState, { nowMs, capturedAtMs }: ScreenLook): boolean {
  const aimMs = awaited?.what === 'button' ? rhythm.button?.aimMs : undefined;
  return aimMs !== undefined && nowMs - capturedAtMs >= aimMs * HERALD_SHARE;
}

function isReady(streak: Streak, { scene, capturedAtMs }: ScreenLook): boolean {
  if (scene.after) return hasComeToRest(streak, capturedAtMs, STILL_MS);
  // Without its herald, this may be the last level's button, which flashes as the screen opens.
  return streak.announced || isSteady(streak, capturedAtMs, scene.announcedBy !== undefined);
}

/** A button that is going away may pass for another screen's, so its place counts as well as its name. */
function isStillThere(pressed: ScreenScene, scene: ScreenScene): boolean {
  return (
    keyOf(pressed) === keyOf(scene) ||
    (!scene.after && !scene.readAs && boxContains(scene.button.box, pressed.button.point))
  );
}

function act(previous: PlayState, look: ScreenLook, streak: Streak): Step {
  const { scene, capturedAtMs } = look;
  const { phase, touchedAtMs } = previous;
  const { awaited } = previous;
  if (scene.action === 'wait')
    return lookAgain({ ...previous, awaited: awaited && { heraldAtMs: capturedAtMs, ...awaited } }, look);
  if (phase.name === 'advancing' && isStillThere(phase.screen, scene)) {
    const retryMs = streak.movedAtMs === undefined ? RETRY_MS.frozen : RETRY_MS.moving;
    if (capturedAtMs - Math.max(touchedAtMs, streak.sinceMs) < retryMs) return lookAgain(previous, look);
  }
  // An unannounced button on an early look is the flash, which must not set the rhythm.
  const trusted = streak.announced || scene.announcedBy === undefined || isReady(streak, look);
  const state = trusted
    ? arrived(
        look.reading ? { ...previous, awaited: undefined } : previous,
        'button',
        look,
        scene.announcedBy === undefined,
        streak.sinceMs,
      )
    : previous;
  if (!isReady(streak, look)) {
    // Should the next look bear this one out, it was no miss.
    const again = lookAgain(state, look);
    return { ...again, state: { ...again.state, awaited: state.awaited } };
  }

  if (scene.action === 'stop') return stopWith(state, { reason: 'end-screen', screen: scene.name });
  if (state.config.dryRun) return stopWith(state, { reason: 'dry-run', screen: scene.name });
  const habit = scene.action === 'next' && state.wins > 0 ? { advancesByItself: false } : {};
  const press = (next: PlayState): Step => learn(next, habit, (learnt) => pressButton(learnt, look, streak));
  // Until something has answered a touch, a button that does nothing is more likely the method's fault.
  return state.presses[keyOf(scene)] && !state.pacing.answered ? switchMethod(state, press) : press(state);
}

function pressButton(state: PlayState, look: ScreenLook, streak: Streak): Step {
  const { scene, capturedAtMs } = look;
  const { presses, touchedAtMs } = state;
  if (presses[keyOf(scene)] >= MOST_PRESSES)
    return stopWith(state, { reason: 'dead-button', screen: scene.name });
  const waitedMs = streak.sinceMs - touchedAtMs;
  const settleMs = Math.min(SETTLE.mostMs, Math.max(SETTLE.leastMs, waitedMs * SETTLE.shareOfWait));
  // A picture that was frozen on the flash may have thawed only just now, into a button that is still turning.
  const fromMs = streak.announced ? streak.sinceMs : (streak.movedAtMs ?? streak.sinceMs);
  const atMs = scene.announcedBy === undefined ? look.nowMs : Math.min(fromMs, capturedAtMs) + settleMs;
  return {
    state: { ...state, phase: { name: 'pressing', screen: scene, frame: look.frame } },
    action: { kind: 'press', atMs, method: methodInUse(state), point: scene.button.point },
    events: [],
  };
}
