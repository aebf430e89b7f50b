import { join } from 'node:path';
import type { Foreground } from '../../device/device.js';
import type { Frame } from '../../device/frame.js';
import { decodePicture } from '../../image/decode.js';
import { gamesInFront } from '../../play/guard.js';
import { type Game, gameOfLevel, isStranger } from '../../profiles/game.js';
import { ScreenMatcher } from '../../profiles/match-screen.js';
import { lastRun, listRuns, readLastStop, readRunFrame, readRunInfo } from '../../report/past-runs.js';
import { listFolder, readBytes } from '../../store/files.js';
import type { Store } from '../../store/store.js';
import { BotError } from '../bot-error.js';
import type { Host } from '../connect/host.js';
import { acceptedApps, findGame, likeliestGame } from '../games.js';

/** A screen to teach, and what hints at its game. */
export interface Screen {
  readonly frame: Frame;
  readonly foreground?: Foreground;
  readonly gameNames?: readonly string[];
  /** The run found its board dimmed under something, however well it can still be read. */
  readonly isCovered?: boolean;
  /** A game that the run knew by its app alone, and that may have no profile on disk yet. */
  readonly stranger?: Game;
}

const RECENT_LEVELS = 3;

export async function lastStopScreen({ store, options }: Host): Promise<Screen> {
  const stop = await readLastStop(store.folders.runs, options.serial);
  if (!stop) throw new BotError({ code: 'no-last-stop' });
  // A run whose description is damaged gives no note, and the last sound one is another run.
  const folder = stop.note && lastRun(store.folders.runs, options.serial);
  const info = folder ? readRunInfo(folder) : undefined;
  const played = info?.frames.toSorted((a, b) => b.index - a.index).find(({ game }) => game)?.game;
  const gameNames = played ? [played] : stop.note?.games;
  const stranger = info?.games.find((game) => isStranger(game) && gameNames?.includes(game.profile.name));
  return { frame: stop.frame, gameNames, stranger };
}

/** Every game that the screen could be filed under. */
export function gamesForScreen(host: Host, { stranger }: Screen): Game[] {
  const all = [...host.store.games(), ...host.games(), ...(stranger ? [stranger] : [])];
  return all.filter((game) => findGame(all, game.profile.name) === game);
}

/** Whether one of the game's own screens is on show, or a level, perhaps under a pop-up. */
function gameInPicture(frame: Frame, games: readonly Game[]): Game | undefined {
  const matcher = new ScreenMatcher(frame);
  const showsScreen = ({ profile }: Game): boolean =>
    profile.screens.some((rule) => !rule.after && !rule.onLevel && matcher.find(profile, rule));
  return games.find(showsScreen) ?? gameOfLevel(matcher, games);
}

/** An app of its own says most, then the run that met the screen, the picture, and the game last played. */
export function gameOfScreen(host: Host, { frame, foreground, gameNames, stranger }: Screen): string {
  const { game: chosen, activity } = host.options;
  if (stranger && chosen === undefined) return stranger.profile.name;
  const allowed = host.games();
  const narrowed = (games: readonly Game[], fewer: readonly Game[]): readonly Game[] =>
    fewer.length > 0 ? fewer : games;
  const inFront = foreground?.activities.length
    ? gamesInFront(allowed, foreground)
    : allowed.filter(({ profile }) =>
        acceptedApps(activity).some((app) => profile.apps.some((own) => own.package === app.package)),
      );
  const inApp = narrowed(allowed, inFront);
  const possible = narrowed(
    inApp,
    inApp.filter(({ profile }) => gameNames?.includes(profile.name)),
  );
  const notes = listRuns(host.store.folders.runs).flatMap((folder) => readRunInfo(folder)?.frames ?? []);
  const last = notes.findLast(({ kind, game }) => kind === 'board' && game)?.game;
  const game =
    inFront.find(isStranger) ??
    gameInPicture(frame, possible) ??
    findGame(possible, last ?? '') ??
    likeliestGame(possible.filter((one) => !isStranger(one))) ??
    possible[0];
  return game.profile.name;
}

/** Level screens on which no rule should fire: those of recent runs, and our drawings of the shipped games. */
export async function levelScreens({ folders }: Store): Promise<Frame[]> {
  const recorded = listRuns(folders.runs)
    .flatMap((folder) => (readRunInfo(folder)?.frames ?? []).map((note) => ({ folder, note })))
    .filter(({ note }) => note.kind === 'board')
    .slice(-RECENT_LEVELS)
    .flatMap(({ folder, note }) => readRunFrame(folder, note) ?? []);
  const drawings = join(folders.shipped, 'levels');
  const drawn = listFolder(drawings).flatMap((name) => readBytes(join(drawings, name)) ?? []);
  return [...recorded, ...(await Promise.all(drawn.map(decodePicture)))];
}
