import { join } from 'node:path';
import type { Foreground } from '../../device/device.js';
import type { Frame } from '../../device/frame.js';
import { decodePicture } from '../../image/decode.js';
import { gamesInFront } from '../../play/guard.js';
import { listRuns, readLastStop, readRunFrame, readRunInfo } from '../../report/journal.js';
import { listFolder, readBytes } from '../../store/files.js';
import type { Store } from '../../store/store.js';
import { BotError } from '../bot-error.js';
import { findGame, likeliestGame } from '../games.js';
import type { Host } from '../host.js';

/** A screen to teach, and what hints at its game. */
export interface Screen {
  readonly frame: Frame;
  readonly foreground?: Foreground;
  readonly gameNames?: readonly string[];
}

const RECENT_LEVELS = 3;

export async function lastStopScreen({ store, options }: Host): Promise<Screen> {
  const stop = await readLastStop(store.folders.runs, options.serial);
  if (!stop) throw new BotError({ code: 'no-last-stop' });
  const { frame, note } = stop;
  return { frame, gameNames: note?.game ? [note.game] : note?.games };
}

/** The game that was last played says more than an app that several games share. */
export function gameOfScreen(host: Host, { foreground, gameNames }: Screen): string {
  const allowed = host.games();
  const hinted = foreground
    ? gamesInFront(allowed, foreground)
    : allowed.filter(({ profile }) => gameNames?.includes(profile.name));
  const possible = hinted.length > 0 ? hinted : allowed;
  const notes = listRuns(host.store.folders.runs).flatMap((folder) => readRunInfo(folder)?.frames ?? []);
  const last = notes.findLast(({ kind, game }) => kind === 'board' && game)?.game;
  return (findGame(possible, last ?? '') ?? likeliestGame(possible) ?? possible[0]).profile.name;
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
