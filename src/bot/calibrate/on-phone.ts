import { SDK } from '../../adb/phone-facts.js';
import { activityLabel } from '../../device/device.js';
import { gamesInFront } from '../../play/guard.js';
import { appOf, runsIn } from '../../profiles/game.js';
import { BotError, notALevel } from '../bot-error.js';
import { acceptedApps, isChat, keepGame, withApps } from '../games.js';
import { drive, type Job } from '../job.js';
import type { JobOptions } from '../options.js';
import { findPace } from './find-pace.js';
import { checkGameName, measure } from './measure.js';
import { reachLevel } from './reach-level.js';
import { type Calibration, conclude, type Found } from './save.js';
import { trialsOn } from './trials.js';

/** No faster pace is tried after this, which leaves time to finish within 25 s. */
const SEARCH_MS = 17_000;

export async function calibrateOnPhone(job: Job, { dryRun, pace }: JobOptions): Promise<Calibration> {
  const { host, device, facts, observer, tell } = job;
  const { clock, store, options } = host;
  checkGameName(host);

  observer.games = withApps(observer.games, acceptedApps(options.activity));
  const { snapshot, config } = await reachLevel(job, dryRun);
  const { look, frame, status } = snapshot;
  const untilMs = clock.now() + SEARCH_MS;
  const { scene, hold } = look;
  if (!frame || scene.kind !== 'board' || (hold && hold.kind !== 'other-app')) throw notALevel(look);
  if (hold && isChat(hold.activity))
    throw new BotError({ code: 'chat', detail: activityLabel(hold.activity) });
  const { activities } = status.foreground;
  const apps = activities.slice(0, 1).map(appOf);
  const inFront = gamesInFront(observer.games, status.foreground);
  const measured = await measure(host, frame, apps, inFront);
  const isKnown = activities.some((activity) => runsIn(measured.game.profile.apps, activity));
  const geometry = { ...measured.geometry, touch: device.touchSize };
  const found = { ...measured, geometry, newActivity: isKnown ? undefined : activities[0] };
  if (dryRun) return conclude(store, { ...found, timings: await device.camera.timeMethods() }, true);
  if (scene.path.length < 3) throw new BotError({ code: 'too-small' });

  const proved = await drive(job, job.touchMethods[0], async (): Promise<Found> => {
    tell({ event: 'calibrating' });
    const timings = await device.camera.timeMethods();
    observer.games = withApps([measured.game], apps);
    const limits = {
      clock,
      untilMs,
      slowInput: facts.sdk < SDK.android12,
      paceMs: pace,
      longest: scene.path.length - 1,
    };
    const best = await findPace(trialsOn(job, config, tell), job.touchMethods, limits);
    if ('reason' in best) throw new BotError({ code: 'stopped', stop: best, maker: facts.maker });
    keepGame(store, measured.game);
    return { ...found, timings, proven: { ...best, phoneKey: job.key, model: facts.model } };
  });
  return conclude(store, proved);
}
