import { once } from 'node:events';
import { setTimeout as delay } from 'node:timers/promises';
import { Host } from '../bot/connect/host.js';
import type { Lesson } from '../bot/teach/lesson.js';
import { Fleet } from '../bot/window/fleet.js';
import { ExitCode } from '../text/exit-code.js';
import { eventAsJson } from '../text/json.js';
import { teachText } from '../text/teach.js';
import { statusText } from '../text/window-status.js';
import { serveLocally } from '../web/server.js';
import { windowRoutes } from '../web/window.js';
import type { Flags } from './arguments/flags.js';
import { settingsFor } from './arguments/settings.js';
import { interruptSignal } from './interrupt.js';
import type { Terminal } from './printing/terminal.js';

/** Lets the answer to Quit reach the browser before the server closes. */
const FAREWELL_MS = 100;

export function ui(flags: Flags & { readonly open?: boolean }, terminal: Terminal): Promise<ExitCode> {
  const isChosen = flags.demo || flags.serial || process.env.ANDROID_SERIAL;
  const host = new Host({ ...flags, all: flags.all || !isChosen });
  // A damaged file is told in the window, but a wrong flag belongs here.
  if ((flags.game ?? flags.activity) !== undefined) host.games();
  return showWindow(host, flags, terminal, { open: Boolean(flags.open) });
}

/**
 * Serves the window until it is quit or the command is interrupted. Given a lesson, it opens on that.
 * Without `--json` it prints only the address: a click in a Windows console blocks the next write, and play with it.
 */
export async function showWindow(
  host: Host,
  flags: Flags,
  terminal: Terminal,
  { lesson, open }: { readonly lesson?: Lesson; readonly open: boolean },
): Promise<ExitCode> {
  const { language } = terminal;
  const finished = new AbortController();
  const ended = AbortSignal.any([interruptSignal(), finished.signal]);
  const { levels, minutes, until, pace, patience } = flags;
  const settings = settingsFor(host, flags);
  const fleet = new Fleet(host, { pace, patience });
  fleet.on('bot', (bot) => bot.on('event', (event) => terminal.emit(eventAsJson(event, bot.facts.maker))));
  const server = await serveLocally(
    windowRoutes(fleet, {
      language,
      lesson,
      settings,
      goal: { levels, minutes, until },
      onSaved: (saved) => terminal.emit({ event: 'taught', ...saved }),
      onDone: () => finished.abort(),
    }),
    settings.read().port,
  );
  terminal.emit({ event: lesson ? 'teach' : 'ui', url: server.url });
  terminal.say((lesson ? teachText : statusText)[language].opening(server.url));
  // The address is on the screen, so a computer without a browser loses nothing.
  if (open) {
    const browser = await (await import('open')).default(server.url).catch(() => undefined);
    browser?.on('error', () => undefined);
  }
  if (!ended.aborted) await once(ended, 'abort');
  await delay(FAREWELL_MS);
  await Promise.all([server.close(), fleet.close()]);
  return finished.signal.aborted ? ExitCode.done : ExitCode.interrupted;
}
