import { boxCentre, type Frame, isBlack } from '../../device/frame.js';
import {
  boardAreaOf,
  findRestart,
  type Game,
  gameOfLevel,
  geometryFits,
  geometryFor,
} from '../../profiles/game.js';
import { ScreenMatcher } from '../../profiles/match-screen.js';
import type { ScreenRule } from '../../profiles/schema.js';
import { boardFromRows, boardToRows, countTiles } from '../../puzzle/board.js';
import { solve, solveFrom } from '../../puzzle/solve.js';
import { followLine } from '../../vision/follow-line.js';
import { readBoard } from '../../vision/read-board.js';
import type { BoardFound } from '../../vision/reading.js';
import { findFollower, findScreen } from './find-screen.js';
import type { Hints, PlacedBoard, Scene } from './look.js';

const SOLVE_OPTIONS = { timeoutMs: 2000 };

/** Says what a frame shows. `games` are those that could be running in the app in front. */
export function perceive(frame: Frame, games: readonly Game[], hints: Hints): Scene {
  if (isBlack(frame)) return { kind: 'blank', why: 'black' };
  const matcher = new ScreenMatcher(frame);
  const playing = games.filter(({ profile }) => profile.name === hints.game);
  const likely = playing.length > 0 ? playing : games;
  const standsAlone = (rule: ScreenRule): boolean => !rule.after && !rule.onLevel;
  const screen = findScreen(matcher, likely, standsAlone);
  // On a tall screen one rule can reach into the place of the screen that follows it.
  if (screen && screen.name !== hints.lead?.name && screen.action !== 'wait') return screen;
  if (screen) return findFollower(matcher, likely, hints.lead) ?? screen;

  const reading = readBoard(frame);
  const found = hints.known
    ? withKnownLine(frame, reading.kind === 'board' ? reading : undefined, hints.known)
    : reading;
  if (found?.kind === 'board') {
    const scene = describeBoard(frame, matcher, found, games);
    // A level chooser can pass for a board, but has none of a level's buttons around it.
    const mayBeChooser = scene.kind === 'board' && !scene.framed;
    return (mayBeChooser && findFollower(matcher, likely, hints.lead)) || scene;
  }
  const refusal = reading.kind === 'none' ? reading.reason : undefined;
  const lineEnds = reading.kind === 'none' ? reading.lineEnds : undefined;
  const level = lineEnds || refusal?.code === 'no-path' ? gameOfLevel(matcher, games) : undefined;
  if (level && lineEnds && refusal) {
    const restart = findRestart(matcher, level.profile, geometryFor(level, frame));
    return { kind: 'tangle', game: level.profile.name, ends: lineEnds.map(boxCentre), restart, refusal };
  }
  const unknown: Scene = { kind: 'unknown', refusal, noPath: level !== undefined };
  // The user may have changed games since the last board.
  const others = games.filter((game) => !likely.includes(game));
  return findFollower(matcher, likely, hints.lead) ?? findScreen(matcher, others, standsAlone) ?? unknown;
}

/** A board that was read before can be followed even with too few free tiles left to read it anew. */
function withKnownLine(
  frame: Frame,
  read: BoardFound | undefined,
  { rows, lattice, colours }: PlacedBoard,
): BoardFound | undefined {
  if (read?.drawn.length === 1) return read;
  const board = boardFromRows(rows);
  const drawn = followLine(frame, { board, lattice, colours });
  return drawn ? { kind: 'board', board, lattice, colours, drawn, contrast: read?.contrast ?? 0 } : read;
}

function describeBoard(
  frame: Frame,
  matcher: ScreenMatcher,
  found: BoardFound,
  games: readonly Game[],
): Scene {
  const { board, lattice, colours, drawn, contrast } = found;
  if (drawn.length === countTiles(board)) return { kind: 'filled' };
  const startedAt = performance.now();
  const onward = solveFrom(board, drawn, SOLVE_OPTIONS);
  const solution = onward.status === 'solved' ? onward : solve(board, SOLVE_OPTIONS);
  const solveMs = performance.now() - startedAt;
  if (solution.status !== 'solved') return { kind: 'unknown', noPath: true };

  const framedBy = gameOfLevel(matcher, games);
  const game = framedBy ?? (games.length === 1 ? games[0] : undefined);
  const geometry = game && geometryFor(game, frame);
  const restart = game && findRestart(matcher, game.profile, geometry);
  const misfit = geometry?.shipped === false && !geometryFits(geometry, boardAreaOf(board, lattice), restart);
  return {
    kind: 'board',
    game: game?.profile.name,
    rows: boardToRows(board),
    lattice,
    colours,
    drawn,
    path: solution.path,
    deadEnd: solution !== onward,
    solveMs,
    contrast,
    fadesIn: game?.profile.level.fadesIn ?? false,
    framed: framedBy !== undefined,
    restart,
    misfit,
  };
}
