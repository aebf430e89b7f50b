import { once } from 'node:events';
import type { AdbServer } from '../../adb/server.js';
import { systemClock } from '../../device/clock.js';
import { DeviceError } from '../../device/device-error.js';
import type { ScreenPoint } from '../../device/frame.js';
import type { Store } from '../../store/store.js';
import { ExitCode } from '../../text/exit-code.js';
import { teachText } from '../../text/teach.js';
import { WordedError } from '../../text/worded-error.js';
import { explain } from '../failure.js';
import type { Flags } from '../flags.js';
import { interruptSignal } from '../interrupt.js';
import { connect, phonesFor, withServer } from '../phone/connect.js';
import { findGame, gamesFor, likeliestGame, namedGame, storeFor } from '../phone/games.js';
import type { Terminal } from '../terminal.js';
import { readUserPicture } from '../user-files.js';
import { tabulate } from '../wrap-text.js';
import type { Answer, TeachAction } from './api.js';
import { deleteRule, Lesson, taughtRules } from './lesson.js';
import { type Classroom, type Source, teachRoutes } from './routes.js';
import { lastGameName, lastStopScreen, levelScreens, phoneScreen, type Screen } from './screens.js';
import { serveLocally } from './server.js';

interface TeachFlags extends Flags {
  readonly last?: boolean;
  readonly from?: string;
  readonly at?: ScreenPoint;
  readonly action?: TeachAction;
  readonly name?: string;
  readonly force?: boolean;
  readonly list?: boolean;
  readonly delete?: string;
  readonly open?: boolean;
}

/** Lets the answer to Done reach the browser before the server closes. */
const FAREWELL_MS = 100;

export async function teach(flags: TeachFlags, terminal: Terminal): Promise<ExitCode> {
  const store = storeFor(flags);
  if (flags.list || flags.delete !== undefined) return manageRules(flags, store, terminal);
  const { at, action, name, force } = flags;
  if ((at === undefined) !== (action === undefined)) {
    throw new WordedError(ExitCode.badInput, 'usage', (language) => teachText[language].needsBoth);
  }
  const withPhone = async (server: AdbServer): Promise<ExitCode> => {
    const finished = new AbortController();
    const room = await openClassroom(server, flags, store, terminal, () => finished.abort());
    if (!at || !action) return showPage(room, flags, terminal, finished.signal);
    room.save({ ...at, action, name, force, game: room.current.game });
    return ExitCode.done;
  };
  return withServer(flags, withPhone, { popup: true });
}

function manageRules({ delete: name, game }: TeachFlags, store: Store, terminal: Terminal): ExitCode {
  const text = teachText[terminal.language];
  const only = game === undefined ? undefined : namedGame(store.games(), game).profile.name;
  if (name !== undefined) {
    deleteRule(store, name, only);
    terminal.emit({ event: 'deleted', name });
    terminal.say(text.deleted(name));
    return ExitCode.done;
  }
  const rules = taughtRules(store).filter((rule) => only === undefined || rule.game === only);
  for (const rule of rules) terminal.emit({ event: 'rule', ...rule });
  terminal.say(
    tabulate(
      rules.map((rule) => [rule.game, text.actions[rule.action], rule.name]),
      terminal.columns,
    ) || text.noRules,
  );
  return ExitCode.done;
}

async function openClassroom(
  server: AdbServer,
  flags: TeachFlags,
  store: Store,
  terminal: Terminal,
  done: () => void,
): Promise<Classroom> {
  const { language } = terminal;
  const allowed = gamesFor(store, flags);
  const levels = levelScreens(store);
  const lessonOn = ({ frame, games }: Screen): Classroom['current'] => {
    const possible = flags.game === undefined && games.length > 0 ? games : allowed;
    const game = findGame(possible, lastGameName(store) ?? '') ?? likeliestGame(possible) ?? possible[0];
    return { lesson: new Lesson(store, frame, levels), game: game.profile.name };
  };
  const load = async (source: Source): Promise<Classroom['current']> => {
    if (source === 'last') return lessonOn(await lastStopScreen(store, flags.serial));
    const [listed] = await phonesFor(server, flags);
    return lessonOn(await phoneScreen(await connect(server, listed, flags, store), allowed));
  };
  // Coordinates given by flag are meant for one picture, so only the page falls back on another.
  const lastInstead = async (error: unknown): Promise<Classroom['current']> => {
    const last =
      error instanceof DeviceError && !flags.at ? await load('last').catch(() => undefined) : undefined;
    if (!last) throw error;
    terminal.warn(teachText[language].usingLast(explain(error).inLanguage(language)));
    return last;
  };
  const current =
    flags.from === undefined
      ? await load(flags.last ? 'last' : 'phone').catch(lastInstead)
      : lessonOn({ frame: await readUserPicture(flags.from), games: allowed });
  const save = (answer: Answer): void => {
    const saved = room.current.lesson.save(answer);
    terminal.emit({ event: 'taught', ...saved });
    terminal.say(teachText[language].saved(saved.name, saved.game, saved.file));
  };
  const room: Classroom = { store, language, current, load, save, done };
  return room;
}

async function showPage(
  room: Classroom,
  flags: TeachFlags,
  terminal: Terminal,
  finished: AbortSignal,
): Promise<ExitCode> {
  const interrupted = interruptSignal();
  const server = await serveLocally(teachRoutes(room));
  terminal.emit({ event: 'teach', url: server.url });
  terminal.say(teachText[terminal.language].opening(server.url));
  // The address is on the screen, so a computer without a browser loses nothing.
  if (flags.open && terminal.live) await (await import('open')).default(server.url).catch(() => undefined);
  const ended = AbortSignal.any([interrupted, finished]);
  if (!ended.aborted) await once(ended, 'abort');
  await systemClock.sleep(FAREWELL_MS);
  await server.close();
  return finished.aborted ? ExitCode.done : ExitCode.interrupted;
}
