import { join } from 'node:path';
import type { Frame } from '../../device/frame.js';
import { decodePicture } from '../../image/decode.js';
import { gamesInFront } from '../../play/guard.js';
import type { Game } from '../../profiles/game.js';
import { STOP_PICTURE } from '../../report/entries.js';
import { lastRun, listRuns, readRunFrame, readRunInfo } from '../../report/journal.js';
import { SimulatedPhone } from '../../sim/index.js';
import { readBytes } from '../../store/files.js';
import type { Store } from '../../store/store.js';
import { ExitCode } from '../../text/exit-code.js';
import { teachText } from '../../text/teach.js';
import { WordedError } from '../../text/worded-error.js';
import type { Phone } from '../phone/connect.js';

/** A screen to teach, and the games that it could belong to. */
export interface Screen {
  readonly frame: Frame;
  readonly games: readonly Game[];
}

const RECENT_LEVELS = 3;

export async function phoneScreen({ device }: Phone, games: readonly Game[]): Promise<Screen> {
  const [{ frame }, foreground] = await Promise.all([device.capture(), device.foreground()]);
  return { frame, games: gamesInFront(games, foreground) };
}

export async function lastStopScreen(store: Store, serial?: string): Promise<Screen> {
  const folder = lastRun(store.folders.runs, serial);
  const png = folder && readBytes(join(folder, STOP_PICTURE));
  if (!png)
    throw new WordedError(ExitCode.badInput, 'no-last-stop', (language) => teachText[language].noLast);
  const note = readRunInfo(folder)?.frames.toSorted((a, b) => b.index - a.index)[0];
  const names = note?.game ? [note.game] : (note?.games ?? []);
  return {
    frame: await decodePicture(png),
    games: store.games().filter(({ profile }) => names.includes(profile.name)),
  };
}

/** The game that was last played, which says more than an app that several games share. */
export function lastGameName(store: Store): string | undefined {
  const notes = listRuns(store.folders.runs).flatMap((folder) => readRunInfo(folder)?.frames ?? []);
  return notes.findLast(({ kind, game }) => kind === 'board' && game)?.game;
}

/** Level screens on which no rule should fire: those of recent runs, and our drawings of the shipped games. */
export function levelScreens(store: Store): Frame[] {
  const recorded = listRuns(store.folders.runs)
    .flatMap((folder) => (readRunInfo(folder)?.frames ?? []).map((note) => ({ folder, note })))
    .filter(({ note }) => note.kind === 'board')
    .slice(-RECENT_LEVELS)
    .flatMap(({ folder, note }) => readRunFrame(folder, note) ?? []);
  const drawn = (['yibihua', 'lianyilian'] as const).map((name) =>
    new SimulatedPhone({ width: 540, height: 960, game: { name } }).screenshot(),
  );
  return [...recorded, ...drawn];
}
