import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { namedGame } from '../bot/games.js';
import { Host } from '../bot/host.js';
import type { SavedRule, TeachAction } from '../bot/teach/answer.js';
import { deleteRule, Lesson, taughtRules } from '../bot/teach/lesson.js';
import { openLesson } from '../bot/teach/open-lesson.js';
import { DeviceError } from '../device/device-error.js';
import type { ScreenPoint } from '../device/frame.js';
import type { Store } from '../store/store.js';
import { ExitCode } from '../text/exit-code.js';
import { explain } from '../text/explain.js';
import { teachText } from '../text/teach.js';
import { WordedError } from '../text/worded-error.js';
import { serveLocally } from '../web/server.js';
import { teachRoutes } from '../web/teach-routes.js';
import type { Flags } from './flags.js';
import { interruptSignal } from './interrupt.js';
import type { Terminal } from './terminal.js';
import { readUserPicture } from './user-files.js';
import { tabulate } from './wrap-text.js';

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
  const host = new Host({ ...flags, demoPopup: true });
  if (flags.list || flags.delete !== undefined) return manageRules(flags, host.store, terminal);
  const { at, action, name, force } = flags;
  if ((at === undefined) !== (action === undefined)) {
    throw new WordedError(ExitCode.badInput, 'usage', (language) => teachText[language].needsBoth);
  }
  host.games();
  const lesson = await firstLesson(host, flags, terminal);
  const onSaved = (saved: SavedRule): void => {
    terminal.emit({ event: 'taught', ...saved });
    terminal.say(teachText[terminal.language].saved(saved.name, saved.game, saved.file));
  };
  if (at && action) {
    onSaved(lesson.save({ ...at, action, name, force }));
    return ExitCode.done;
  }

  const finished = new AbortController();
  const ended = AbortSignal.any([interruptSignal(), finished.signal]);
  const server = await serveLocally(
    teachRoutes(host, lesson, terminal.language, { onSaved, onDone: () => finished.abort() }),
  );
  terminal.emit({ event: 'teach', url: server.url });
  terminal.say(teachText[terminal.language].opening(server.url));
  // The address is on the screen, so a computer without a browser loses nothing.
  if (flags.open && terminal.live) await (await import('open')).default(server.url).catch(() => undefined);
  if (!ended.aborted) await once(ended, 'abort');
  await delay(FAREWELL_MS);
  await server.close();
  return finished.signal.aborted ? ExitCode.done : ExitCode.interrupted;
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

async function firstLesson(host: Host, flags: TeachFlags, { language, warn }: Terminal): Promise<Lesson> {
  if (flags.from !== undefined) return Lesson.on(host, { frame: await readUserPicture(flags.from) });
  try {
    return await openLesson(host, flags.last ? 'last' : 'phone');
  } catch (error) {
    // Coordinates given by flag are meant for one picture, so only the page falls back on another.
    if (!(error instanceof DeviceError) || flags.at) throw error;
    const last = await openLesson(host, 'last').catch(() => Promise.reject(error));
    warn(teachText[language].usingLast(explain(error).inLanguage(language)));
    return last;
  }
}
