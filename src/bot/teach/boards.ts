// Boards that the user has shown. Their cells are the examples by which that game's later levels are read.

import { offThread } from '../../device/clock.js';
import { appOf, type Game, namedStranger } from '../../profiles/game.js';
import { type Board, boardToRows } from '../../puzzle/board.js';
import { solve } from '../../puzzle/solve.js';
import { readBoards, type TaughtBoard, updateBoards } from '../../store/boards-file.js';
import { plainName } from '../../store/plain-name.js';
import type { Store } from '../../store/store.js';
import { exampleOf } from '../../vision/examples/example.js';
import { type CellPoints, pointedBoard } from '../../vision/examples/pointed-board.js';
import type { Lattice } from '../../vision/lattice.js';
import { BotError } from '../bot-error.js';
import { acceptedApps, findGame, gameNames, isChat, keepGame, namedGame } from '../games.js';
import type { Change, Undo } from './answer.js';
import { type BoardAnswer, boardOfData, latticeOfAnswer, type SavedBoard } from './board-answer.js';
import type { Lesson } from './lesson.js';
import { storedPicture } from './rule-pictures.js';
import { freeName } from './rules.js';

export type BoardChange = Change<SavedBoard>;

const SOLVE_OPTIONS = { timeoutMs: 2000 };

/** A new game is bound to the app that shows it, as far as that is known. */
function gameFor({ games, game: likeliest, foreground, host }: Lesson, name: string = likeliest): Game {
  const title = plainName(name);
  const known = findGame(games, title);
  if (known) return known;
  if (!title) throw new BotError({ code: 'game-needs-name' });
  const inFront =
    foreground?.activities
      .slice(0, 1)
      .filter((activity) => !isChat(activity))
      .map(appOf) ?? [];
  const apps = [acceptedApps(host.options.activity), inFront].find(({ length }) => length > 0);
  const taken = games.map(({ profile }) => profile.name);
  return namedStranger(title, apps ?? namedGame(games, likeliest).profile.apps, taken);
}

/** Takes out the boards with the names in `remove`, and puts in the others first. The examples from wins may disagree, and go. */
export function changeBoards(
  store: Store,
  game: string,
  add: readonly TaughtBoard[],
  remove: readonly string[] = [],
): { file: string; undo: Undo } {
  let removed: TaughtBoard[] = [];
  const file = updateBoards(store.folders, game, ({ taught }) => {
    removed = taught.filter(({ name }) => remove.includes(name));
    return { taught: [...add, ...taught.filter((one) => !removed.includes(one))], won: [] };
  });
  const added = add.map(({ name }) => name);
  return { file, undo: () => changeBoards(store, game, removed, added) };
}

async function keepBoard(
  lesson: Lesson,
  board: Board,
  lattice: Lattice,
  gameName?: string,
): Promise<BoardChange> {
  const { frame, host } = lesson;
  const { store } = host;
  const solution = solve(board, SOLVE_OPTIONS);
  if (solution.status === 'unsolvable')
    throw new BotError({ code: 'board-has-no-path', reason: solution.reason });
  const owner = gameFor(lesson, gameName);
  const example = exampleOf(frame, board, lattice);
  const picture = await offThread(host.clock, storedPicture(frame));
  return store.together(() => {
    const isNew = !findGame(store.games(), owner.profile.name);
    const game = keepGame(store, owner);
    // A board that was taught on this very picture is replaced.
    const { taught } = readBoards(store.folders, game);
    const replaced = taught.filter((one) => one.picture.jpeg === picture.jpeg).map(({ name }) => name);
    const taken = taught.map(({ name }) => name).filter((name) => !replaced.includes(name));
    const name = freeName(taken, `${board.rows}x${board.columns}`);
    const { file, undo } = changeBoards(store, game, [{ name, example, picture }], replaced);
    const undoAll = (): void =>
      store.together(() => {
        undo();
        if (isNew) store.forgetIfBare(game);
      });
    return { saved: { game, name, file, board: boardToRows(board) }, undo: undoAll };
  });
}

export async function teachBoard(lesson: Lesson, answer: BoardAnswer): Promise<BoardChange> {
  const board = boardOfData(answer);
  return keepBoard(lesson, board, latticeOfAnswer(answer.corners, board, lesson.frame), answer.game);
}

/** Works the board out from one cell of each kind, and teaches that. */
export async function teachCells(lesson: Lesson, points: CellPoints, game?: string): Promise<BoardChange> {
  const { frame } = lesson;
  const { tile, start, hole = tile } = points;
  if ([tile, start, hole].some(({ x, y }) => x >= frame.width || y >= frame.height))
    throw new BotError({ code: 'outside' });
  const found = pointedBoard(frame, points);
  if (!found) throw new BotError({ code: 'no-cells' });
  return keepBoard(lesson, found.board, found.lattice, game);
}

export function taughtBoards(store: Store, only?: string): (TaughtBoard & { game: string })[] {
  return gameNames(store, only).flatMap((game) =>
    readBoards(store.folders, game).taught.map((board) => ({ ...board, game })),
  );
}

/** Deletes the board of that name, from one game or from whichever has it. Undefined if none has. */
export function deleteBoard(store: Store, name: string, only?: string): Undo | undefined {
  const owners = taughtBoards(store, only).filter((board) => board.name === name);
  // This throws the error that asks which game is meant.
  if (owners.length > 1) namedGame(store.games(), undefined);
  return owners.length === 0 ? undefined : changeBoards(store, owners[0].game, [], [name]).undo;
}
