import { type Stroke, sameDisplay } from '../device/device.js';
import type { ScreenPoint } from '../device/frame.js';
import type { Touched } from './decide/observation.js';
import { samePlace } from './decide/streak.js';
import { holdIn, isTarget } from './guard.js';
import { keyOf, type Look } from './observe/look.js';
import type { Observer, Snapshot } from './observe/observer.js';

const WATCH_GAP_MS = 60;

function showsTheSame({ scene: before }: Look, { scene: now }: Look): boolean {
  if (before.kind === 'board') return now.kind === 'board' && samePlace(before, now);
  return before.kind === 'screen'
    ? now.kind === 'screen' && keyOf(before) === keyOf(now)
    : before.kind === now.kind;
}

/**
 * The only way to the phone's screen. Before each finger-down: the frame is fresh, it shows a target
 * at the point, and the phone says once more that the game is in front, lit and unlocked.
 */
export async function guardedTouch(
  observer: Observer,
  snapshot: Snapshot,
  stroke: Stroke,
  atMs: number = 0,
  onDown?: () => void,
): Promise<Touched> {
  const { device, clock, signal } = observer;
  const { scene } = snapshot.look;
  const hints = scene.kind === 'board' ? { ...snapshot.hints, known: scene } : snapshot.hints;
  const { freshness } = observer;
  const { method, points } = stroke;
  let { look } = snapshot;
  let startedAtMs: number | undefined;
  let sentAtMs: number | undefined;
  const permit = async (point: ScreenPoint): Promise<boolean> => {
    if (sentAtMs !== undefined) freshness.noteInput(clock.now() - sentAtMs);
    // The phone is asked just so far ahead that its answer comes when the touch is due.
    await clock.sleep(atMs - freshness.statusMs - clock.now(), signal);
    const stale = clock.now() + freshness.statusMs - look.capturedAtMs > freshness.mostAgeMs(method, false);
    if (stale) look = (await observer.look(hints)).look;
    if (!showsTheSame(snapshot.look, look) || !isTarget(look, point, observer.games)) return false;
    const status = await observer.statusForTouch();
    // A system window that was there at the look has been seen not to be in the way; a new one has not.
    const newlyCovered = status.foreground.coveredBy && !snapshot.status.foreground.coveredBy;
    if (!sameDisplay(status.display, snapshot.status.display)) return false;
    if (newlyCovered || holdIn(status, observer.games)) return false;
    await clock.sleep(atMs - clock.now(), signal);
    if (observer.paused || clock.now() - look.capturedAtMs > freshness.mostAgeMs(method, true)) return false;
    sentAtMs = clock.now();
    startedAtMs ??= sentAtMs;
    onDown?.();
    return true;
  };
  observer.dropFrameAhead();
  const complete = await device.stroke({ ...stroke, display: snapshot.status.display }, permit, signal);
  const nowMs = clock.now();
  if (complete && sentAtMs !== undefined && method === 'motionevent')
    freshness.noteInput((nowMs - sentAtMs) / points.length);
  return {
    kind: 'touched',
    complete,
    began: startedAtMs !== undefined,
    startedAtMs: startedAtMs ?? nowMs,
    nowMs,
  };
}

/** A guarded stroke, with looks taken while the finger is down. Some games show a line only then. */
export async function watchedTouch(
  observer: Observer,
  snapshot: Snapshot,
  stroke: Stroke,
  atMs?: number,
  onDown?: () => void,
): Promise<Touched> {
  const { scene } = snapshot.look;
  const hints = scene.kind === 'board' ? { ...snapshot.hints, known: scene } : snapshot.hints;
  const looks: Look[] = [];
  let down = true;
  let watching: Promise<unknown> | undefined;
  const watch = async (): Promise<void> => {
    while (down) {
      await observer.clock.sleep(WATCH_GAP_MS, observer.signal);
      const { look } = await observer.look(hints);
      if (down) looks.push(look);
    }
  };
  const touched = await guardedTouch(observer, snapshot, stroke, atMs, () => {
    onDown?.();
    // Trouble with the link reaches the stroke or the next look too.
    watching ??= watch().catch(() => undefined);
  }).finally(() => {
    down = false;
  });
  await watching;
  const drawn = Math.max(
    0,
    ...looks.map(({ scene: seen }) => (seen.kind === 'board' ? seen.drawn.length : 0)),
  );
  const filled = looks.find((look) => look.scene.kind === 'filled');
  const last = looks.at(-1);
  const stoodFilled =
    last?.scene.kind === 'filled' && last !== filled && last.fingerprint === filled?.fingerprint;
  const movedOn = last !== undefined && !stoodFilled && !showsTheSame(snapshot.look, last);
  return { ...touched, watched: { drawn, stoodFilled, movedOn } };
}
