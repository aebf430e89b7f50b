import { boxCentre, type Frame, isBlack } from '../../device/frame.js';
import {
  boardAreaOf,
  findRestart,
  type Game,
  gameOfLevel,
  geometryFits,
  geometryFor,
  isStranger,
} from '../../profiles/game.js';
import type { KnownScreen } from '../../profiles/learnt.js';
import { ScreenMatcher } from '../../profiles/match-screen.js';
import type { ScreenRule } from '../../profiles/schema.js';
import { boardToRows, countTiles } from '../../puzzle/board.js';
import { solve, solveFrom } from '../../puzzle/solve.js';
import { readBoard } from '../../vision/read-board.js';
import type { BoardFound, BoardReading } from '../../vision/reading.js';
import { findFollower, findScreen, isLevelButton } from './find-screen.js';
import { withKnownLine } from './known-line.js';
import { findKnown } from './known-screens.js';
import type { Hints, Scene } from './look.js';

const SOLVE_OPTIONS = { timeoutMs: 2000 };

/**
 * Says what a frame shows. `games` are those that could be running in the app in front, and `screens`
 * those that were read before. Profiles and taught rules come first.
 */
export function perceive(
  frame: Frame,
  games: readonly Game[],
  hints: Hints,
  screens: readonly KnownScreen[] = [],
): Scene {
  if (isBlack(frame)) return { kind: 'blank', why: 'black' };
  const matcher = new ScreenMatcher(frame, hints.signHidden);
  const playing = games.filter(({ profile }) => profile.name === hints.game);
  const likely = playing.length > 0 ? playing : games;
  const standsAlone = (rule: ScreenRule): boolean =>
    !rule.after && !rule.onLevel && !hints.skip?.includes(rule.name);
  const screen = findScreen(matcher, likely, standsAlone);
  // On a tall screen one rule can reach into the place of the screen that follows it.
  if (screen && screen.name !== hints.lead?.name && screen.action !== 'wait') return screen;
  if (screen) return findFollower(matcher, likely, hints) ?? screen;
  const known = (wanted: KnownScreen['action']): Scene | undefined => {
    const found = findKnown(
      frame,
      screens.filter(({ action }) => action === wanted),
      hints,
    );
    return found && !isLevelButton(matcher, games, found.button) ? found : undefined;
  };
  // A pop-up may leave the board readable around or through it.
  const popup = known('close');
  if (popup) return popup;

  const readAnew = (): BoardReading => withEnds(readBoard(frame, { look: hints.cells }), hints);
  const read = (): BoardReading => (hints.known ? withKnownLine(frame, hints.known, readAnew) : readAnew());
  const reading: BoardReading = hints.noBoard ? { kind: 'none', reason: hints.noBoard } : read();
  if (reading.kind === 'board') {
    const scene = asFilled(reading, hints) ?? describeBoard(frame, matcher, reading, games);
    if (scene.kind !== 'board') return known('next') ?? scene;
    // A level chooser can pass for a board, but has none of a level's buttons around it.
    return (!scene.framed && findFollower(matcher, likely, hints)) || scene;
  }
  const { reason: refusal, lineEnds } = reading;
  const level = gameOfLevel(matcher, games);
  if (level && lineEnds) {
    const restart = findRestart(matcher, level.profile, geometryFor(level, frame));
    return { kind: 'tangle', game: level.profile.name, ends: lineEnds.map(boxCentre), restart, refusal };
  }
  const unknown: Scene = {
    kind: 'unknown',
    refusal,
    noPath: level !== undefined && refusal.code === 'no-path',
  };
  // The user may have changed games since the last board, though not from an app that is one game's own.
  const others = likely.some(isStranger) ? [] : games.filter((game) => !likely.includes(game));
  return (
    findFollower(matcher, likely, hints) ??
    findScreen(matcher, others, standsAlone) ??
    known('next') ??
    unknown
  );
}

function withEnds(reading: BoardReading, { swapEnds }: Hints): BoardReading {
  if (!swapEnds || reading.kind !== 'board' || !reading.endsUnsure || !reading.board.end) return reading;
  const { start, end } = reading.board;
  return { ...reading, board: { ...reading.board, start: end, end: start }, drawn: [end] };
}

function asFilled({ board, drawn }: BoardFound, { afterWin }: Hints): Scene | undefined {
  const free = countTiles(board) - drawn.length;
  if (free === 0) return { kind: 'filled' };
  // A goal may look the same whether or not the line has reached it.
  return free === 1 && board.end && afterWin && drawn.length > 1
    ? { kind: 'filled', butGoal: true }
    : undefined;
}

function describeBoard(
  frame: Frame,
  matcher: ScreenMatcher,
  found: BoardFound,
  games: readonly Game[],
): Scene {
  const { board, lattice, colours, drawn, contrast, endsUnsure, orderUnsure } = found;
  const startedAt = performance.now();
  const onward = solveFrom(board, drawn, SOLVE_OPTIONS);
  // A line can't be gone on with while its head is in doubt.
  const solution = onward.status === 'solved' && !orderUnsure ? onward : solve(board, SOLVE_OPTIONS);
  const solveMs = performance.now() - startedAt;
  if (solution.status !== 'solved') return { kind: 'unknown', noPath: true };

  const framedBy = gameOfLevel(matcher, games);
  const game = framedBy ?? (games.length === 1 ? games[0] : games.find(isStranger));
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
    endsUnsure,
    contrast,
    fadesIn: game?.profile.level.fadesIn ?? false,
    framed: framedBy !== undefined,
    restart,
    misfit,
  };
}
