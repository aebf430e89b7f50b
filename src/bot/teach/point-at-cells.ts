import { boardToRows } from '../../puzzle/board.js';
import { updateLearnt } from '../../store/learnt-file.js';
import { type LookPoints, learnLook } from '../../vision/learn-look.js';
import { readBoard } from '../../vision/read-board.js';
import { BotError } from '../bot-error.js';
import { keepGame, namedGame } from '../games.js';
import type { Lesson } from './lesson.js';

/** Keeps the look of a game's cells, for a board that is not read without help. Returns it as it now reads. */
export function pointAtCells(
  { host: { store }, frame, game: likeliest, games }: Lesson,
  points: LookPoints,
  name: string = likeliest,
): { game: string; file: string; board: string[] } {
  const { tile, start, hole = tile } = points;
  if ([tile, start, hole].some(({ x, y }) => x >= frame.width || y >= frame.height))
    throw new BotError({ code: 'outside' });
  const owner = namedGame(games, name);
  const cells = learnLook(frame, points);
  const reading = cells && readBoard(frame, { look: cells });
  if (reading?.kind !== 'board') throw new BotError({ code: 'no-cells' });
  const game = keepGame(store, owner);
  const file = updateLearnt(store.folders, game, () => ({ cells }));
  return { game, file, board: boardToRows(reading.board) };
}
