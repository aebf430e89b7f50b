import { activityIn } from '../adb/parse-dumpsys.js';
import { type Activity, activityLabel } from '../device/device.js';
import { appOf, type Game, isStranger, strangerIn } from '../profiles/game.js';
import type { App } from '../profiles/schema.js';
import type { Store } from '../store/store.js';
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

/** Of every game, or of the one with that name. */
export function gameNames(store: Store, only?: string): string[] {
  return store.games().flatMap(({ profile: { name } }) => (name === (only ?? name) ? name : []));
}

/** Where nothing tells some games apart, it is the one that is known by its app, or else the one that the bot is made for. */
export function likeliestGame(games: readonly Game[]): Game | undefined {
  return games.length === 1 ? games[0] : (games.find(isStranger) ?? findGame(games, 'yibihua'));
}

function isAppOfAny(games: readonly Game[], app: App): boolean {
  return games.some(({ profile }) => profile.apps.some((own) => own.package === app.package));
}

/** Any of the games may run in these apps. An app that is none of theirs is also a game of its own. */
export function withApps(games: readonly Game[], apps: readonly App[]): Game[] {
  const strangers = games.length > 1 ? apps.filter((app) => !isAppOfAny(games, app)).map(strangerIn) : [];
  const widened = games.map((game) => {
    const added = apps.filter((app) => !isStranger(game) || games.length === 1 || isAppOfAny([game], app));
    return { ...game, profile: { ...game.profile, apps: [...game.profile.apps, ...added] } };
  });
  return [...strangers, ...widened];
}

/** Gives a game that so far exists only in this run a profile on disk. Returns its name. */
export function keepGame(store: Store, game: Game): string {
  if (isStranger(game) && !findGame(store.games(), game.profile.name)) store.saveProfile(game.profile);
  return game.profile.name;
}

/** WeChat's chats and picture viewer, where a board is only somebody's screenshot. */
export function isChat({ name }: Activity): boolean {
  return name.startsWith('com.tencent.mm.ui.');
}

/** From now on the activity counts as a game: a new one, unless a known game runs in its app. */
export function acceptApp({ store }: { readonly store: Store }, activity: Activity): void {
  if (isChat(activity)) throw new BotError({ code: 'chat', detail: activityLabel(activity) });
  const app = appOf(activity);
  const owners = store.games().filter((game) => isAppOfAny([game], app));
  if (owners.length === 0) keepGame(store, strangerIn(app));
  for (const { profile } of owners)
    store.updateTaught(profile.name, ({ apps }) => ({ apps: [...apps, app] }));
}

export function acceptedApps(text: string | undefined): App[] {
  if (text === undefined) return [];
  const activity = activityIn(text);
  if (activity) return [appOf(activity)];
  throw new BotError({ code: 'bad-activity', detail: text });
}
