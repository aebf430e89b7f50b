import { activityIn } from '../../adb/parse-dumpsys.js';
import { appOf, type Game } from '../../calibration/game.js';
import type { App } from '../../calibration/schema.js';
import { foldersFor } from '../../store/folders.js';
import { Library } from '../../store/library.js';
import { CommandError } from '../command-error.js';
import { ExitCode } from '../exit-code.js';
import type { Flags } from '../flags.js';
import { usageText } from '../text/usage.js';

export function libraryFor({ configDir, demo }: Flags): Library {
  return new Library(foldersFor(configDir, demo ?? false));
}

export const namesOf = (games: readonly Game[]): string =>
  games.map(({ profile }) => profile.name).join(', ');

export function findGame(games: readonly Game[], name: string): Game | undefined {
  return games.find(
    ({ profile }) => profile.name.toLowerCase() === name.toLowerCase() || profile.title === name,
  );
}

export function namedGame(games: readonly Game[], name: string | undefined): Game {
  const game = name === undefined ? undefined : findGame(games, name);
  if (game) return game;
  throw new CommandError(ExitCode.badInput, 'unknown-game', (language) =>
    name === undefined
      ? usageText[language].whichGame(namesOf(games))
      : usageText[language].unknownGame(name, namesOf(games)),
  );
}

/** Where nothing tells some games apart, it is taken to be the one that the bot is made for. */
export function likeliestGame(games: readonly Game[]): Game | undefined {
  return games.length === 1 ? games[0] : findGame(games, 'yibihua');
}

export function withApps(games: readonly Game[], apps: readonly App[]): Game[] {
  return games.map((game) => ({
    ...game,
    profile: { ...game.profile, apps: [...game.profile.apps, ...apps] },
  }));
}

export function acceptedApps({ activity: text }: Flags): App[] {
  if (text === undefined) return [];
  const activity = activityIn(text);
  if (activity) return [appOf(activity)];
  throw new CommandError(ExitCode.badInput, 'bad-activity', (language) =>
    usageText[language].badActivity(text),
  );
}

/** The games that this run may play, as `--game` and `--activity` have it. */
export function gamesFor(library: Library, flags: Flags): Game[] {
  const games = library.games();
  return withApps(flags.game === undefined ? games : [namedGame(games, flags.game)], acceptedApps(flags));
}
