import { activityIn } from '../../adb/parse-dumpsys.js';
import { appOf, type Game } from '../../profiles/game.js';
import type { App } from '../../profiles/schema.js';
import { foldersFor } from '../../store/folders.js';
import { Store } from '../../store/store.js';
import { ExitCode } from '../../text/exit-code.js';
import { usageText } from '../../text/usage.js';
import { WordedError } from '../../text/worded-error.js';
import type { Flags } from '../flags.js';

export function storeFor({ configDir, demo }: Flags): Store {
  return new Store(foldersFor(configDir, demo ?? false));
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
  throw new WordedError(ExitCode.badInput, 'unknown-game', (language) =>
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
  throw new WordedError(ExitCode.badInput, 'bad-activity', (language) =>
    usageText[language].badActivity(text),
  );
}

/** The games that this run may play, as `--game` and `--activity` have it. */
export function gamesFor(store: Store, flags: Flags): Game[] {
  const games = store.games();
  return withApps(flags.game === undefined ? games : [namedGame(games, flags.game)], acceptedApps(flags));
}
