import { sameScreen } from '../device/device.js';
import type { ScreenPoint } from '../device/frame.js';
import { followedTiles } from './decide/judge.js';
import type { TouchAction, Touched } from './decide/messages.js';
import { samePlace } from './decide/sighting.js';
import { holdIn, isTarget, showsAdvert } from './guard.js';
import type { Hints, Look } from './observe/look.js';
import type { Observer, Snapshot } from './observe/observer.js';
import { planDrag, planTap } from './plan-stroke.js';
import { Steering } from './steering.js';

const WATCH_GAP_MS = 30;
/** A streamed frame is about this old once it has been read, so another look at a younger one gains nothing. */
const JUST_READ_MS = 190;

function showsTheSame({ scene: before }: Look, { scene: now }: Look): boolean {
  if (before.kind === 'board') return now.kind === 'board' && samePlace(before, now);
  return before.kind === 'screen'
    ? now.kind === 'screen' && before.key === now.key
    : before.kind === now.kind;
}

/** Looks until the signal aborts, and gives the length of the line in each look. */
async function watchLine(
  observer: Observer,
  seen: Look,
  hints: Hints,
  fromMs: number,
  lifted: AbortSignal,
): Promise<number[]> {
  const { clock } = observer;
  const lengths: number[] = [];
  try {
    for (
      await clock.sleep(fromMs - clock.now(), lifted);
      !lifted.aborted;
      await clock.sleep(WATCH_GAP_MS, lifted)
    ) {
      const { look } = await observer.look({ ...hints, overdue: false });
      const { scene } = look;
      const length = scene.kind === 'board' && showsTheSame(seen, look) ? scene.drawn.length : 0;
      if (!lifted.aborted) lengths.push(scene.kind === 'filled' ? (hints.level?.path.length ?? 0) : length);
    }
  } catch {
    // Trouble with the link reaches the stroke or the next look too.
  }
  return lengths;
}

/** How many points the line holds of a stroke that covers the path's last `count` tiles. */
async function followedPoints(observer: Observer, hints: Hints, count: number): Promise<number | undefined> {
  const { path = [] } = hints.level ?? {};
  const line = await observer.glimpseLine(hints);
  return line && Math.max(0, followedTiles(line, path) - (path.length - count));
}

/**
 * The only way to the phone's screen. Before each finger-down: the frame is fresh, it shows a target
 * at the point, and the phone says once more that the game is in front, lit and unlocked.
 */
export async function guardedTouch(
  observer: Observer,
  action: TouchAction,
  hints: Hints,
  onDown?: () => void,
): Promise<Touched> {
  const { device, clock, signal, source } = observer;
  const { freshness } = source;
  const { kind, method, centres, paceMs, atMs, watch } = action;
  const seen = observer.latest as Snapshot;
  const lingerMs = watch ? watch.lingerMs + freshness.usualMs : 0;
  const points = kind === 'press' ? planTap(centres[0]) : planDrag(centres, paceMs, lingerMs);
  const lifted = new AbortController();
  let { look } = seen;
  let startedAtMs: number | undefined;
  let blindMs: number | undefined;
  let sentAtMs: number | undefined;
  let watching: Promise<number[]> | undefined;
  const showsTarget = (point: ScreenPoint): boolean =>
    showsTheSame(seen.look, look) && isTarget(look, point, observer.games);
  const steering = action.steers && method !== 'tap' && source.isStreaming ? new Steering(clock) : undefined;
  const permit = async (point: ScreenPoint): Promise<boolean> => {
    if (sentAtMs !== undefined) freshness.noteInput(clock.now() - sentAtMs);
    // The phone is asked just so far ahead that its answer comes when the touch is due.
    await clock.sleep(atMs - freshness.statusMs - freshness.lastLookMs - clock.now(), signal);
    const stale = clock.now() + freshness.statusMs - look.capturedAtMs > freshness.mostAgeMs(method, false);
    if (stale) look = (await observer.look(hints)).look;
    if (!showsTarget(point)) return false;
    const { foreground } = seen.status;
    const status = await source.status();
    // A system window that was there at the look has been seen not to be in the way; a new one has not.
    const newlyCovered = status.foreground.coveredBy && !foreground.coveredBy;
    const hasSwitched =
      showsAdvert(status.foreground, observer.games) !== showsAdvert(foreground, observer.games);
    if (newlyCovered || hasSwitched || !sameScreen(status, seen.status) || holdIn(status, observer.games))
      return false;
    await clock.sleep(atMs - freshness.lastLookMs - clock.now(), signal);
    if (source.hasNewer && (atMs > look.nowMs || clock.now() - look.capturedAtMs > JUST_READ_MS)) {
      const fromMs = clock.now();
      look = (await observer.look(hints, { confirms: true })).look;
      freshness.lastLookMs = clock.now() - fromMs;
      if (!showsTarget(point)) return false;
    }
    await clock.sleep(atMs - clock.now(), signal);
    if (observer.paused || clock.now() - look.capturedAtMs > freshness.mostAgeMs(method, true)) return false;
    sentAtMs = clock.now();
    startedAtMs ??= sentAtMs;
    blindMs ??= sentAtMs - look.capturedAtMs;
    const lastTileMs = points.slice(0, -1).reduce((sum, { holdMs }) => sum + holdMs, paceMs);
    if (watch)
      watching ??= watchLine(
        observer,
        seen.look,
        hints,
        sentAtMs + (watch.throughout ? paceMs : lastTileMs),
        lifted.signal,
      );
    void steering?.watch(() => followedPoints(observer, hints, points.length), lifted.signal);
    onDown?.();
    return true;
  };
  source.rest();
  const complete = await device
    .stroke({ method, points, display: seen.status.display, steer: steering?.steer }, permit, signal)
    .finally(() => lifted.abort('lifted'));
  const nowMs = clock.now();
  source.noteTouch(kind === 'draw');
  if (complete && sentAtMs !== undefined && method === 'motionevent' && !steering)
    freshness.noteInput((nowMs - sentAtMs - lingerMs) / points.length);
  const began = startedAtMs !== undefined;
  return {
    kind: 'touched',
    complete,
    began,
    blindMs,
    tookMs: began ? nowMs - (startedAtMs ?? 0) - lingerMs : 0,
    nowMs,
    watched: await watching,
    steered: steering?.steered,
  };
}
