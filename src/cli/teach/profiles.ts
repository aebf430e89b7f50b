import { Host } from '../../bot/connect/host.js';
import { namedGame } from '../../bot/games.js';
import { GAME_NAME } from '../../profiles/schema.js';
import type { Store } from '../../store/store.js';
import { ExitCode } from '../../text/exit-code.js';
import { profilesText } from '../../text/profiles.js';
import type { Flags } from '../arguments/flags.js';
import type { Terminal } from '../printing/terminal.js';
import { tabulate } from '../printing/wrap-text.js';

function list(store: Store, terminal: Terminal): void {
  const text = profilesText[terminal.language];
  const rows = store.games().map(({ profile: { name, title }, geometries }) => {
    const taught = store.taught(name).screens.length;
    const resolutions = geometries
      .filter(({ shipped }) => !shipped)
      .map(({ frame }) => `${frame.width}x${frame.height}`);
    terminal.emit({ event: 'profile', name, title, taught, resolutions, files: store.userFiles(name) });
    return [name, title, `${taught}`, resolutions.join(', ') || '-'];
  });
  terminal.say(tabulate([text.headings, ...rows], terminal.columns));
  terminal.say(`\n${text.folder(store.folders.calibration)}`);
}

function reset(store: Store, name: string | undefined, terminal: Terminal): void {
  // A broken file must not stand in the way of its own reset, so the games are loaded only if need be.
  const hasFiles = name !== undefined && GAME_NAME.test(name) && store.userFiles(name).length > 0;
  const game = hasFiles ? name : namedGame(store.games(), name).profile.name;
  const { files, backups } = store.reset(game);
  const text = profilesText[terminal.language];
  terminal.emit({ event: 'reset', name: game, files, backups });
  terminal.say(files.length > 0 ? text.reset : text.nothingToReset);
  if (backups.length > 0) terminal.say(text.setAside(backups.join('\n')));
}

export function profiles(flags: Flags, terminal: Terminal, action?: string, name?: string): ExitCode {
  const store = new Host(flags).store;
  if (action === 'reset') reset(store, name, terminal);
  else if (action === 'show') {
    const game = namedGame(store.games(), name);
    terminal.emit({ event: 'profile', name: game.profile.name, ...game });
    terminal.say(JSON.stringify(game, undefined, 2));
  } else list(store, terminal);
  return ExitCode.done;
}
