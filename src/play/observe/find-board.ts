import { boxCentre, type Frame } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import {
  boardAreaOf,
  findRestart,
  type Game,
  gameOfLevel,
  geometryFits,
  geometryFor,
  isStranger,
} from '../../profiles/game.js';
import type { ScreenMatcher } from '../../profiles/match-screen.js';
import { type Cell, countTiles } from '../../puzzle/board.js';
import { solve, solveFrom } from '../../puzzle/solve.js';
import { type BoardFound, type BoardReading, refusal } from '../../vision/reading.js';
import { changedLine, type FirstFrame, hasChangedAround } from './changed-line.js';
import { type KnownBoards, readKnownBoard } from './known-boards.js';
import type { Hints, KnownLevel, Scene } from './look.js';
import { boardOf, type Puzzle, puzzleOf, samePuzzle } from './puzzle.js';

/** What a run has that a report's frames lack. */
export interface BoardAids {
  readonly first?: FirstFrame;
  readonly boards?: KnownBoards;
}

const SOLVE_OPTIONS = { timeoutMs: 2000 };
/** Bare tiles vary less than this over a level, in any channel. */
const TILE_DRIFT = 40;

const withoutEnds = (puzzle: Puzzle): Puzzle => ({
  ...puzzle,
  rows: puzzle.rows.map((row) => row.replace(/[SE]/g, '*')),
});

function withLine(level: KnownLevel, drawn: readonly Cell[]): BoardFound {
  const { lattice, colours, contrast } = level;
  return { kind: 'board', board: boardOf(level), lattice, colours, contrast, drawn: [...drawn] };
}

/** A result that shifts or covers the board can pass for a line that fell short, so it gets time to prove itself. */
function lineSince(
  first: FirstFrame,
  frame: Frame,
  { level, afterWin, overdue }: Hints,
): readonly Cell[] | undefined {
  if (!level) return undefined;
  const line = changedLine(first, frame, level);
  const isShort = line && line.length < level.path.length;
  return isShort && afterWin && !overdue && hasChangedAround(first, frame, level) ? undefined : line;
}

/** What has changed tells the line. The reader is asked only whether another board has come, or this one has moved. */
function readLevel(
  frame: Frame,
  hints: Hints,
  readAnew: () => BoardReading,
  first?: FirstFrame,
): BoardReading {
  const { level, afterWin, overdue, noBoard } = hints;
  const line = first && lineSince(first, frame, hints);
  const followed = level && line && withLine(level, line);
  const isFull = line?.length === level?.path.length;
  if (followed && line.length > 1 && !(isFull && overdue)) return followed;
  const read: BoardReading = noBoard ? { kind: 'none', reason: noBoard } : readAnew();
  if (!level || read.kind === 'none') return followed ?? read;
  const isSame = samePuzzle(withoutEnds(puzzleOf(read.board)), withoutEnds(level));
  const isFresh = read.drawn.length <= 1;
  // On a full board, the line or the drawn holes can pass for bare tiles.
  const isRecoloured =
    read.colours && level.colours && colourDistance(read.colours.tile, level.colours.tile) > TILE_DRIFT;
  const isSameSize = read.board.rows === level.rows.length && read.board.columns === level.rows[0].length;
  // Where no start was marked, a line of recoloured tiles can pass for a fresh board that starts at its head.
  const isSameShape = puzzleOf(read.board).rows.join().replace(/[SE]/g, '#') === level.rows.join();
  if (isSameShape && isRecoloured) return followed ?? refusal('covered');
  const isPremature = !isFresh && !overdue;
  if ((isSame || !isFresh) && ((isFull && isSameSize) || (afterWin && (isRecoloured || isPremature))))
    return followed ?? refusal('covered');
  // The level knows which end is its start.
  return isSame && isFresh ? { ...read, board: boardOf(level), drawn: [level.path[0]] } : read;
}

/** The scene of a frame that shows no known screen. */
export function findBoard(
  matcher: ScreenMatcher,
  games: readonly Game[],
  hints: Hints,
  { first, boards = {} }: BoardAids,
): Scene {
  const { frame } = matcher;
  const framedBy = gameOfLevel(matcher, games);
  const strangers = games.filter(isStranger);
  const playing = strangers.find(({ profile }) => profile.name === hints.game);
  let game = framedBy ?? (games.length === 1 ? games[0] : (playing ?? strangers[0]));
  const readAnew = (): BoardReading => {
    const likeliest = game ?? games.find(({ profile }) => profile.name === (hints.game ?? hints.winsKeptAs));
    const possible = new Set([...(likeliest ? [likeliest] : []), ...(framedBy ? [] : strangers)]);
    const { reading, by } = readKnownBoard(frame, [...possible], boards, hints.passing);
    if (game && by) game = by;
    // The user has called this app a game, so a short drag may find out whether a line can begin anywhere.
    const seen = reading.kind === 'none' && reading.reason.code === 'no-start' ? reading.seen : undefined;
    // A game that has examples has shown whether it marks its start, and its result's cards are no board.
    const isNew = game && isStranger(game) && !boards[game.profile.name]?.examples?.length;
    return seen && isNew ? seen : reading;
  };
  const reading = readLevel(frame, hints, readAnew, first);
  const geometry = game && geometryFor(game, frame);
  if (reading.kind === 'none') {
    const { reason: refusal, lineEnds } = reading;
    if (!framedBy || !lineEnds)
      return { kind: 'unknown', refusal, noPath: framedBy && refusal.code === 'no-path' };
    const restart = findRestart(matcher, framedBy.profile, geometry);
    return {
      kind: 'unclear-line',
      game: framedBy.profile.name,
      ends: lineEnds.map(boxCentre),
      restart,
      refusal,
    };
  }
  const { board, lattice, colours, drawn, contrast, endsUnsure, orderUnsure } = reading;
  const free = countTiles(board) - drawn.length;
  if (free === 0) return { kind: 'filled' };
  if (free === 1 && board.end && hints.afterWin && drawn.length > 1) return { kind: 'filled', butGoal: true };

  const startedAt = performance.now();
  const onward = solveFrom(board, drawn, SOLVE_OPTIONS);
  // A line can't be gone on with while its head is in doubt.
  const solution = onward.status === 'solved' && !orderUnsure ? onward : solve(board, SOLVE_OPTIONS);
  const solveMs = performance.now() - startedAt;
  if (solution.status !== 'solved') return { kind: 'unknown', noPath: true };
  const restart = game && findRestart(matcher, game.profile, geometry);
  return {
    kind: 'board',
    game: game?.profile.name,
    ...puzzleOf(board),
    lattice,
    colours,
    contrast,
    // Where the line may begin anywhere, it is taken to stand where the path does.
    drawn: drawn.length > 0 ? drawn : solution.path.slice(0, 1),
    path: solution.path,
    deadEnd: solution !== onward,
    solveMs,
    endsUnsure,
    fadesIn: game?.profile.level.fadesIn ?? false,
    framed: framedBy !== undefined,
    restart,
    misfit: geometry?.shipped === false && !geometryFits(geometry, boardAreaOf(board, lattice), restart),
  };
}
