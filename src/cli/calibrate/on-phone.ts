import { SDK } from '../../adb/phone-facts.js';
import { systemClock } from '../../device/clock.js';
import type { Activity } from '../../device/device.js';
import { awaitLevel } from '../../play/await-level.js';
import { findPace, type ProvenPace } from '../../play/find-pace.js';
import { gamesInFront } from '../../play/guard.js';
import { TestStrokes } from '../../play/test-strokes.js';
import { appOf, type Game, runsIn } from '../../profiles/game.js';
import { calibrateText } from '../../text/calibrate.js';
import { ExitCode } from '../../text/exit-code.js';
import { activityLabel } from '../../text/hold.js';
import { WordedError } from '../../text/worded-error.js';
import type { Flags } from '../flags.js';
import type { Phone } from '../phone/connect.js';
import { drive } from '../phone/drive.js';
import { acceptedApps, withApps } from '../phone/games.js';
import { notALevelError, touchesIgnoredError } from '../phone/level-errors.js';
import { sensesFor } from '../phone/senses.js';
import { type CaptureTiming, timeCaptures } from '../phone/time-captures.js';
import type { Terminal } from '../terminal.js';
import { type Measured, measure } from './measure.js';

export interface Calibrated extends Measured {
  readonly timings?: readonly CaptureTiming[];
  readonly pace?: ProvenPace;
  /** The activity in front, where the game was not known to run. */
  readonly newActivity?: Activity;
}

/** No faster pace is tried after this, which leaves time to finish within 25 s. */
const SEARCH_MS = 17_000;
/** WeChat's chats and picture viewer, where a board is only somebody's screenshot. */
const CHAT_ACTIVITIES = 'com.tencent.mm.ui.';

export async function calibrateOnPhone(
  phone: Phone,
  games: readonly Game[],
  { flags, terminal, signal }: { flags: Flags; terminal: Terminal; signal: AbortSignal },
): Promise<Calibrated> {
  const { device, facts } = phone;
  const clock = systemClock;
  const untilMs = clock.now() + SEARCH_MS;

  const accepted = withApps(games, acceptedApps(flags));
  const { look, frame, status } = await awaitLevel(sensesFor(phone, accepted, signal));
  const { sight, blocker } = look;
  if (!frame || sight.kind !== 'board' || (blocker && blocker.kind !== 'other-app'))
    throw notALevelError(look);
  if (blocker?.activity.name.startsWith(CHAT_ACTIVITIES)) {
    const label = activityLabel(blocker.activity);
    throw new WordedError(ExitCode.stuck, 'chat', (language) => calibrateText[language].chat(label));
  }
  const { activities } = status.foreground;
  const apps = activities.slice(0, 1).map(appOf);
  const measured = await measure(frame, {
    games,
    inFront: gamesInFront(games, status.foreground),
    name: flags.game,
    apps,
  });
  const isKnown = activities.some((activity) => runsIn(measured.game.profile.apps, activity));
  const geometry = { ...measured.geometry, touch: device.touchSize };
  const found = { ...measured, geometry, newActivity: isKnown ? undefined : activities[0] };
  if (flags.dryRun) return { ...found, timings: await timeCaptures(device.camera, flags.capture) };
  if (sight.path.length < 3) {
    throw new WordedError(ExitCode.noAnswer, 'too-small', (language) => calibrateText[language].tooSmall);
  }

  const text = calibrateText[terminal.language];
  return drive(phone, phone.touchMethods[0], terminal, async () => {
    terminal.say(text.measuring);
    const timings = await timeCaptures(device.camera, flags.capture);
    const senses = sensesFor(phone, withApps([measured.game], apps), signal);
    const seen = await senses.eyes.look({ known: sight }, signal);
    if (seen.look.sight.kind !== 'board') throw notALevelError(seen.look);
    const limits = { clock, untilMs, slowInput: facts.sdk < SDK.android12, paceMs: flags.pace };
    const { best, failure } = await findPace(
      new TestStrokes(senses, seen, seen.look.sight),
      phone.touchMethods,
      limits,
      (method, paceMs, { tiles, followed }) => {
        terminal.emit({ event: 'trial', method, paceMs, tiles, followed });
        terminal.say(text.trial(method, paceMs, tiles, followed));
      },
    );
    if (!best) throw failure?.code === 'touch-refused' ? failure : touchesIgnoredError(facts.maker);
    return { ...found, timings, pace: best };
  });
}
