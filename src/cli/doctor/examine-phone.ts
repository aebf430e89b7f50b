import { isTouchError } from '../../device/device-error.js';
import { awaitLevel } from '../../play/await-level.js';
import type { Seen } from '../../play/eyes.js';
import type { Senses } from '../../play/guarded-touch.js';
import type { BoardSight } from '../../play/observation.js';
import { holdOf } from '../../play/step.js';
import { LevelLost, TestStrokes } from '../../play/test-strokes.js';
import type { Game } from '../../profiles/game.js';
import { activityLabel } from '../../text/hold.js';
import { playText } from '../../text/play.js';
import type { Flags } from '../flags.js';
import type { Phone } from '../phone/connect.js';
import { drive } from '../phone/drive.js';
import { findGame } from '../phone/games.js';
import { holdError, notALevelError, touchesIgnoredError } from '../phone/level-errors.js';
import { sensesFor } from '../phone/senses.js';
import { fastestOf, timeCaptures } from '../phone/time-captures.js';
import type { Terminal } from '../terminal.js';
import { type Finding, failed, finding } from './finding.js';

/** Android 6 to 16. */
const SUPPORTED_SDKS = { least: 23, most: 36 };
/** Slow enough for any game, so that only the method is on trial. */
const TEST_PACE_MS = 300;

export async function* examinePhone(
  phone: Phone,
  games: readonly Game[],
  { flags, terminal, signal }: { flags: Flags; terminal: Terminal; signal: AbortSignal },
): AsyncGenerator<Finding> {
  const { device, facts } = phone;
  yield facts.sdk >= SUPPORTED_SDKS.least && facts.sdk <= SUPPORTED_SDKS.most
    ? finding('android', 'ok', (text) => text.android(facts.release, facts.sdk))
    : finding('android', 'warn', (text) => text.androidUnsupported(facts.release));

  const displays = await device.camera.displayIds();
  if (displays.length > 1) yield finding('displays', 'warn', (text) => text.displays(displays.join(', ')));

  const timings = await timeCaptures(device.camera, flags.capture);
  for (const { method, ms, failure } of timings) {
    if (ms !== undefined) yield finding('capture', 'ok', (text) => text.captureTime(method, ms));
    else if (fastestOf(timings))
      yield finding('capture', 'warn', (text) => text.captureFailed(method, failure?.message ?? ''));
    else yield failed('capture', failure);
  }

  const senses = sensesFor(phone, games, signal);
  const seen = await awaitLevel(senses);
  yield* statusFindings(seen);
  const { sight, blocker, frame } = seen.look;
  if (sight.kind !== 'board') yield failed('board', notALevelError({ ...seen.look, blocker: undefined }));
  else {
    const size = `${sight.rows[0].length}×${sight.rows.length}`;
    const title = findGame(games, sight.game ?? '')?.profile.title;
    const resolution = `${frame?.width}×${frame?.height}`;
    yield finding('board', 'ok', (text) =>
      text.board(size, sight.path.length, title ?? text.someGame, resolution),
    );
  }

  if (flags.dryRun) yield finding('touch', 'skip', (text) => text.notTouching);
  else if (sight.kind !== 'board' || blocker || sight.drawn.length > 1 || sight.path.length < 3) {
    yield finding('touch', 'skip', (text) => text.needsFreshLevel);
  } else {
    const test = (): Promise<Finding[]> => touchFindings(phone, senses, seen, sight);
    yield* await drive(phone, phone.touchMethods[0], terminal, test).catch((error: unknown) => [
      failed('touch', error instanceof LevelLost ? holdError(error.hold) : error),
    ]);
  }
}

function statusFindings({ look, status }: Seen): Finding[] {
  const { blocker, unreported } = look;
  const unknown = (check: 'screen' | 'app', about: (typeof unreported)[number]): Finding[] =>
    unreported.includes(about)
      ? [finding(check, 'warn', (_, language) => playText[language].warning[about])]
      : [];
  if (blocker && blocker.kind !== 'other-app') return [failed('screen', holdError(blocker))];
  const screen = [...unknown('screen', 'screen'), ...unknown('screen', 'lock')];
  const names = status.foreground.activities.map(activityLabel).join(', ');
  const hold = blocker && holdOf(look);
  const app = hold
    ? failed('app', holdError(hold))
    : (unknown('app', 'app')[0] ?? finding('app', 'ok', () => names));
  return [...(screen.length > 0 ? screen : [finding('screen', 'ok', (text) => text.unlocked)]), app];
}

/** Tries each method until one draws a tile. */
async function touchFindings(
  phone: Phone,
  senses: Senses,
  seen: Seen,
  board: BoardSight,
): Promise<Finding[]> {
  const strokes = new TestStrokes(senses, seen, board);
  const findings: Finding[] = [];
  let cause: unknown = touchesIgnoredError(phone.facts.maker);
  for (const method of phone.touchMethods) {
    let why = '';
    try {
      if ((await strokes.try(method, TEST_PACE_MS, 2)).answered) {
        const undone = await strokes.clear(method);
        return [
          ...findings,
          finding('touch', undone ? 'ok' : 'warn', (text) =>
            (undone ? text.touchLands : text.lineLeft)(method),
          ),
        ];
      }
    } catch (error) {
      if (!isTouchError(error)) throw error;
      if (error.code === 'touch-refused') cause = error;
      why = error.detail;
    }
    findings.push(finding('touch', 'warn', (text) => text.touchFails(method, why)));
  }
  return [...findings, failed('touch', cause, phone.facts.maker)];
}
