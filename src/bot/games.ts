import { activityIn } from '../adb/parse-dumpsys.js';
import { appOf, type Game } from '../profiles/game.js';
import type { App } from '../profiles/schema.js';
import { BotError } from './bot-error.js';

export function findGame(games: readonly Game[], name: string): Game | undefined {
  return games.find(
    ({ profile }) => profile.name.toLowerCase() === name.toLowerCase() || profile.title === name,
  );
}

export function namedGame(games: readonly Game[], name: string | undefined): Game {
  const game = name === undefined ? undefined : findGame(games, name);
  if (game) return game;
  throw new BotError({ code: 'unknown-game', name, known: games.map(({ profile }) => profile.name) });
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

export function acceptedApps(text: string | undefined): App[] {
  if (text === undefined) return [];
  const activity = activityIn(text);
  if (activity) return [appOf(activity)];
  throw new BotError({ code: 'bad-activity', detail: text });
}
