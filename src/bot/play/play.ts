import type { PlayConfig } from '../../play/decide/config.js';
import { initialState } from '../../play/decide/state.js';
import type { Step } from '../../play/decide/step.js';
import type { StepEvent } from '../../play/events.js';
import type { VettedStream } from '../../play/frames/vetted-stream.js';
import type { Observer, Snapshot } from '../../play/observe/observer.js';
import { boardOf } from '../../play/observe/puzzle.js';
import { StrainWatch } from '../../play/observe/strain.js';
import { DEFAULT_PACE_MS } from '../../play/plan-stroke.js';
import { type RunResult, run, type StepListener } from '../../play/run.js';
import { Journal } from '../../report/journal.js';
import { LevelLog } from '../../report/summary.js';
import { ScreenReader } from '../../screens/screen-reader.js';
import { VERSION } from '../../store/version.js';
import { exampleOf } from '../../vision/examples/example.js';
import { galleryOf } from '../../vision/examples/gallery.js';
import { findGame } from '../games.js';
import { drive, type Job } from '../job.js';
import type { PlayOptions } from '../options.js';
import { wordsOn } from '../reading.js';
import { keepComputerAwake } from './keep-awake.js';
import { knownBoards, Memory } from './memory.js';
import { streamed, wantsStream } from './streamed.js';

const DEFAULT_PATIENCE_S = 30;
/** How often a run that waits looks for what has been taught meanwhile. */
const LESSONS_EVERY_MS = 700;
/** The stops that teaching might get past. */
export const AT_A_SCREEN = ['held', 'dead-button', 'same-board', 'stuck-board', 'stuck-line'];

export function configFor(job: Job, options: PlayOptions, memory: Memory): PlayConfig {
  const { levels, minutes, until, dryRun = false, patience = DEFAULT_PATIENCE_S, pace } = options;
  const { store } = job.host;
  const { touch, read } = job.host.options;
  const proven = store.speed(job.key)?.games ?? {};
  const remembered = memory.config;
  const tuned = Object.values(remembered.learnt ?? {}).flatMap(
    (game) => (pace === undefined && game.tuned) || [],
  );
  // Which method works is the phone's doing, so the one proved in any game goes first.
  const provenMethods = touch ? [] : [...Object.values(proven), ...tuned].map((game) => game.touch);
  return {
    ...remembered,
    levels,
    minutes,
    until,
    dryRun,
    reads: read !== false,
    tunes: pace === undefined,
    patienceMs: patience * 1000,
    touchMethods: [...new Set([...provenMethods, ...job.touchMethods])],
    paceMs: pace === undefined ? DEFAULT_PACE_MS : { motionevent: pace, monkey: pace, tap: pace },
    provenPaces: pace === undefined ? proven : {},
  };
}

/** Lets the job's looks read screens, and find those that were read before. */
export function recall({ host, observer, key }: Job): Memory {
  const memory = new Memory(host.store, () => observer.games, key);
  if (observer.words)
    observer.screens = new ScreenReader(observer.words, host.options.next ?? [], memory.screens);
  return memory;
}

/** Keeps what a step has shown about the game. */
function remember(memory: Memory, observer: Observer, { state, events }: Step): void {
  const { screens } = observer;
  memory.game = state.game ?? memory.game;
  const keysOf = (standing: string): string[] =>
    Object.keys(state.buttons).filter((key) => state.buttons[key] === standing);
  for (const event of events) {
    if (event.event === 'learnt') memory.keepHabits(event.habits);
    if (event.event === 'tuned') memory.keepPace(event);
    if (event.event === 'led-away') memory.keepScreens(screens?.settle(keysOf('banned'), true) ?? []);
    if (event.event === 'board') memory.keepScreens(screens?.settle(keysOf('proved')) ?? []);
  }
}

/** Returns the work of keeping a won board as an example. It takes a while, so it waits until the game is busy with its next win. */
function keepingWin(memory: Memory, observer: Observer, { previous }: Step['state']): () => void {
  const { first } = observer;
  return () => {
    if (!previous || first?.drawn.length !== 1 || !memory.game) return;
    const examples = memory.keepWin(exampleOf(first.frame, boardOf(previous), previous.lattice));
    if (!examples) return;
    observer.boards = { ...observer.boards, [memory.game]: { examples } };
    // Prepared now, so that the next level's first look need not.
    galleryOf(examples);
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
export function takeUpLessons({ host, observer }: Pick<Job, 'host' | 'observer'>): void {
  try {
    observer.games = host.games();
    observer.boards = knownBoards(host.store, observer.games);
  } catch {
    // A file that is being edited by hand is no reason to end the run.
  }
}

/** Plays and records one run, from the `start` event to the `summary`. */
export async function play(job: Job, options: PlayOptions): Promise<void> {
  const { host, link, facts, observer, tell } = job;
  const speed = host.store.speed(job.key);
  const memory = recall(job);
  // The number is read even when screens are not.
  if (options.until !== undefined) observer.words ??= wordsOn(host);
  const config = configFor(job, options, memory);
  if (!config.dryRun) observer.strainWatch = new StrainWatch();
  const [touch] = config.touchMethods;
  let calibratedAt = Object.keys(config.provenPaces).length > 0 ? speed?.frame : undefined;
  let journal: Journal | undefined;
  let stream: VettedStream | undefined;
  let lessonsAtMs = Number.NEGATIVE_INFINITY;
  const levels = new LevelLog();
  const chores: (() => void)[] = [];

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
  const onStep: StepListener = (before, observation, next) => {
    const { state, action, events } = next;
    const snapshot = observation.kind === 'look' ? observer.latest : undefined;
    journal?.noteStep(before, observation, action, snapshot);
    if (snapshot) checkResolution(snapshot);
    if (!config.dryRun) remember(memory, observer, next);
    if (events.some(({ event }) => event === 'level')) chores.push(keepingWin(memory, observer, state));
    const isIdle = state.level && action.kind === 'look' && action.awaits === 'win';
    if (isIdle || (observation.kind === 'touched' && chores.length > 1)) chores.shift()?.();
    if (state.wait.told && before.nowMs - lessonsAtMs > LESSONS_EVERY_MS) {
      lessonsAtMs = before.nowMs;
      takeUpLessons(job);
    }
    for (const event of events) {
      if (event.event === 'level') levels.note(event);
      if (event.event === 'level' || event.event === 'game') {
        const totalMs = state.nowMs - state.score.startedAtMs;
        journal?.noteProgress({ levels: state.score.wins, totalMs, game: memory.game, ...levels.figures });
      }
      tell(described(event));
    }
  };
  const record = async (vetted?: VettedStream): Promise<RunResult & { endedAtMs: number }> => {
    stream = vetted;
    if (stream && host.options.capture) stream.onDropped = () => tell({ event: 'warning', about: 'stream' });
    journal = openJournal(job);
    const { maker, model, release: android, sdk } = facts;
    tell({ event: 'start', maker, model, android, sdk, touch });
    const result = await run(observer, initialState(config, host.clock.now()), onStep);
    return { ...result, endedAtMs: host.clock.now() };
  };
  const work = wantsStream(job) ? () => streamed(job, record) : record;
  const letSleep = host.options.demo || host.options.clock || config.dryRun ? undefined : keepComputerAwake();
  const result = await (config.dryRun ? record() : drive(job, touch, work, options))
    .finally(() => {
      link.onCommand = () => undefined;
      letSleep?.();
    })
    .catch(async (error: unknown) => {
      await journal?.close(observer.games);
      throw error;
    });
  for (const chore of chores) chore();
  const { stop, state, spent, endedAtMs } = result;
  const { wins, pausedMs, startedAtMs } = state.score;
  const totalMs = endedAtMs - startedAtMs;
  const stoppedAt = AT_A_SCREEN.includes(stop.reason) ? observer.latest : undefined;
  const screenshot = await journal?.close(observer.games, stoppedAt);
  journal?.noteSummary({ levels: wins, totalMs, stop, game: memory.game, ...levels.figures });
  tell({
    event: 'summary',
    levels: wins,
    totalMs,
    pausedMs,
    spent,
    capture: observer.usualCapture,
    stream: stream?.fault ?? (stream?.hasServed ? 'served' : undefined),
    ...stop,
    screenshot,
    unrecorded: journal?.failure?.message,
  });
}
