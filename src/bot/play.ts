import type { PlayConfig } from '../play/decide/state.js';
import type { StepEvent } from '../play/events.js';
import type { Snapshot } from '../play/observe/observer.js';
import { DEFAULT_PACE_MS } from '../play/plan-stroke.js';
import { type RunResult, run } from '../play/run.js';
import type { Speed } from '../profiles/schema.js';
import { Journal } from '../report/journal.js';
import { VERSION } from '../store/version.js';
import { findGame } from './games.js';
import { drive, type Job } from './job.js';
import type { PlayOptions } from './options.js';

const DEFAULT_PATIENCE_S = 30;
/** The stops that teaching might get past. */
const AT_A_SCREEN = ['held', 'dead-button', 'same-board', 'stuck-board'];

function configFor(job: Job, options: PlayOptions, proven: Speed['games'] = {}): PlayConfig {
  const { levels, minutes, dryRun = false, patience = DEFAULT_PATIENCE_S, pace } = options;
  // Which method works is the phone's doing, so the one proved in any game goes first.
  const provenMethods = job.host.options.touch ? [] : Object.values(proven).map((game) => game.touch);
  return {
    levels,
    minutes,
    dryRun,
    patienceMs: patience * 1000,
    touchMethods: [...new Set([...provenMethods, ...job.touchMethods])],
    paceMs: pace === undefined ? DEFAULT_PACE_MS : { motionevent: pace, monkey: pace, tap: pace },
    provenPaces: pace === undefined ? proven : {},
  };
}

function openJournal({ host, link, facts, key, observer }: Job): Journal {
  const { maker, model, release, sdk, hardwareSerial } = facts;
  const journal = new Journal(host.store.folders.runs, key, {
    version: VERSION,
    demo: host.options.demo ?? false,
    phone: { maker, model, release, sdk },
    secrets: [link.serial, hardwareSerial, link.server.remoteHost ?? ''],
    games: observer.games,
  });
  link.onCommand = (...command) => journal.noteCommand(...command);
  return journal;
}

/** A screen may have been taught since the run began, from this program or another. */
function takeUpLessons({ host, observer }: Job): void {
  try {
    observer.games = host.games();
  } catch {
    // A file that is being edited by hand is no reason to end the run.
  }
}

/** Plays and records one run, from the `start` event to the `summary`. */
export async function play(job: Job, options: PlayOptions): Promise<void> {
  const { host, link, facts, observer, tell } = job;
  const speed = host.store.speed(job.key);
  const config = configFor(job, options, speed?.games);
  const [touch] = config.touchMethods;
  let calibratedAt = Object.keys(config.provenPaces).length > 0 ? speed?.frame : undefined;
  let journal: Journal | undefined;

  const described = (event: StepEvent): StepEvent => {
    if (event.event !== 'game') return event;
    const proven = config.provenPaces[event.game];
    const title = findGame(observer.games, event.game)?.profile.title;
    return { ...event, title, calibrated: proven?.touch === touch ? proven : undefined };
  };
  const checkResolution = ({ frame }: Snapshot): void => {
    if (!frame || !calibratedAt) return;
    if (calibratedAt.width !== frame.width || calibratedAt.height !== frame.height)
      tell({ event: 'warning', about: 'calibration' });
    calibratedAt = undefined;
  };
  const record = (): Promise<RunResult> => {
    journal = openJournal(job);
    tell({
      event: 'start',
      maker: facts.maker,
      model: facts.model,
      android: facts.release,
      sdk: facts.sdk,
      touch,
    });
    return run(observer, config, {
      onEvent: (event) => tell(described(event)),
      onStep: (before, observation, next, snapshot) => {
        journal?.noteStep(before, observation, next.action, snapshot);
        if (snapshot) checkResolution(snapshot);
        if (next.state.pause?.told) takeUpLessons(job);
      },
    });
  };
  const result = await (config.dryRun ? record() : drive(job, touch, record))
    .finally(() => {
      link.onCommand = () => undefined;
    })
    .catch(async (error: unknown) => {
      await journal?.close(observer.games);
      throw error;
    });
  const { stop, wins, totalMs, spent } = result;
  const screenshot = await journal?.close(
    observer.games,
    AT_A_SCREEN.includes(stop.reason) ? observer.latest : undefined,
  );
  tell({
    event: 'summary',
    levels: wins,
    totalMs,
    spent,
    ...stop,
    screenshot,
    unrecorded: journal?.failure?.message,
  });
}
