import { GAME_NAME } from '../../calibration/schema.js';
import type { Library } from '../../store/library.js';
import { ExitCode } from '../exit-code.js';
import type { Flags } from '../flags.js';
import { libraryFor, namedGame } from '../phone/games.js';
import type { Terminal } from '../terminal.js';
import { profilesText } from '../text/profiles.js';
import { tabulate } from '../wrap-text.js';

function list(library: Library, terminal: Terminal): void {
  const text = profilesText[terminal.language];
  const rows = library.games().map(({ profile: { name, title }, geometries }) => {
    const taught = library.taught(name).screens.length;
    const resolutions = geometries
      .filter(({ shipped }) => !shipped)
      .map(({ frame }) => `${frame.width}x${frame.height}`);
    terminal.emit({ event: 'profile', name, title, taught, resolutions, files: library.userFiles(name) });
    return [name, title, `${taught}`, resolutions.join(', ') || '-'];
  });
  terminal.say(tabulate([text.headings, ...rows], terminal.columns));
  terminal.say(`\n${text.folder(library.folders.calibration)}`);
}

function reset(library: Library, name: string | undefined, terminal: Terminal): void {
  // A broken file must not stand in the way of its own reset, so the games are loaded only if need be.
  const hasFiles = name !== undefined && GAME_NAME.test(name) && library.userFiles(name).length > 0;
  const game = hasFiles ? name : namedGame(library.games(), name).profile.name;
  const files = library.reset(game);
  const text = profilesText[terminal.language];
  terminal.emit({ event: 'reset', name: game, files });
  terminal.say(files.length > 0 ? text.reset(files.join('\n')) : text.nothingToReset);
}

export function profiles(
  action: string | undefined,
  name: string | undefined,
  flags: Flags,
  terminal: Terminal,
): ExitCode {
  const library = libraryFor(flags);
  if (action === 'reset') reset(library, name, terminal);
  else if (action === 'show') {
    const game = namedGame(library.games(), name);
    terminal.emit({ event: 'profile', name: game.profile.name, ...game });
    terminal.say(JSON.stringify(game, undefined, 2));
  } else list(library, terminal);
  return ExitCode.done;
}
