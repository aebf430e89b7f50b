// Reads a level's line from what has changed since its first frame, which needs no knowledge of how the game draws.
import { boxContains, type Frame, type Rgb, type ScreenPoint } from '../../device/frame.js';
import { grown } from '../../pixels/boxes.js';
import { colourAt, colourDistance } from '../../pixels/colour.js';
import { isDimmed } from '../../pixels/dimming.js';
import { count, spaced } from '../../pixels/statistics.js';
import { boardAreaOf } from '../../profiles/game.js';
import { areNeighbours, type Cell, isFixedEnd, isInside, isTile, sameCell } from '../../puzzle/board.js';
import { minus, plus, SIDES } from '../../vision/cells.js';
import { pointAt } from '../../vision/lattice.js';
import type { KnownLevel } from './look.js';
import { boardOf } from './puzzle.js';

/** The frame that a level began with, and the line that it showed. */
export interface FirstFrame {
  readonly frame: Frame;
  readonly drawn: readonly Cell[];
}

/** A board is first trusted at 95% of its contrast, and the rest of its fade moves a colour by less. */
const CHANGE = 14;
/** A line's glow and a cat's shadow tint the ground by less. */
const GROUND_CHANGE = 40;
/** Timers, counters and a button that lights up change less of what surrounds a board. */
const MOST_CHANGED_AROUND = 0.05;

// Spots are in pitches from a cell's centre.
const square = (steps: number[]): Cell[] =>
  steps.flatMap((down) => steps.map((across): Cell => [down, across]));
/** Any line crosses these, and a neighbour's head does not reach them. */
const CORE = square([-0.08, -0.04, 0, 0.04, 0.08]);
const FACE = square([-0.25, 0, 0.25]);
/** Beside a goal's mark or a number, which may lie over the line. */
const ENTRY = 0.38;
/** Beyond a tile's edge and its shadow. */
const RIM = 0.75;

const times = ([down, across]: Cell, by: number): Cell => [down * by, across * by];
const has = (cells: readonly Cell[], cell: Cell): boolean => cells.some((other) => sameCell(other, cell));
const isChain = (line: readonly Cell[]): boolean =>
  line.every((cell, at) => at === 0 || areNeighbours(line[at - 1], cell));

/** The line from the start to the head. Undefined when the frame has changed in any other way. */
export function changedLine(first: FirstFrame, frame: Frame, level: KnownLevel): readonly Cell[] | undefined {
  if (frame.width !== first.frame.width || frame.height !== first.frame.height) return undefined;
  const { path, lattice, colours, reach, drawn } = level;
  const board = boardOf(level);
  const [start] = path;
  const [then, now] = [first.frame, frame].map(
    (one) =>
      (place: Cell): Rgb =>
        colourAt(one, pointAt(lattice, ...place)),
  );
  const waypoints = board.numbers?.slice(1, -1) ?? [];
  const isMarked = (cell: Cell): boolean =>
    sameCell(cell, start) || isFixedEnd(board, cell) || has(waypoints, cell);
  const bare = path.findLast((cell) => !isMarked(cell) && !has(first.drawn, cell)) ?? path[1];
  const differs = (cell: Cell, from: Cell, spots: readonly Cell[]): boolean =>
    spots.filter((spot) => colourDistance(now(plus(cell, spot)), then(plus(from, spot))) > CHANGE).length >=
    2;
  const isEntered = (cell: Cell, from: Cell): boolean =>
    differs(
      cell,
      cell,
      CORE.map((spot) => plus(spot, times(minus(from, cell), ENTRY))),
    );
  const changed = path.filter((cell, at) =>
    has(waypoints, cell)
      ? has(first.drawn, cell) || isEntered(cell, path[at - 1])
      : !isMarked(cell) && differs(cell, has(first.drawn, cell) ? bare : cell, CORE),
  );

  const beside = (cell: Cell): Cell[] => SIDES.filter((side) => !isTile(board, plus(cell, side)));
  const rim = changed.flatMap((cell) => beside(cell).map((side) => plus(cell, times(side, RIM))));
  const spilt = rim.filter(
    (at) => colourDistance(now(at), then(at)) > GROUND_CHANGE || isDimmed(now(at), then(at)),
  );
  if (spilt.length >= Math.max(2, rim.length / 3)) return undefined;

  const holes = path
    .flatMap((cell) => beside(cell).map((side) => plus(cell, side)))
    .filter((cell) => isInside(board, cell));
  // No line fills a hole, but the next level may.
  const isFilledIn = (cell: Cell): boolean =>
    CORE.every((spot) => colourDistance(now(plus(cell, spot)), then(plus(cell, spot))) > GROUND_CHANGE);
  if (holes.filter(isFilledIn).length > holes.length / 2) return undefined;
  const [hole] = holes;
  const isGone = (cell: Cell): boolean =>
    [colours?.background, hole && then(hole)].some(
      (ground) => ground && FACE.every((spot) => colourDistance(now(plus(cell, spot)), ground) <= CHANGE),
    );
  const hasLostMark = (cell: Cell): boolean =>
    differs(cell, cell, CORE) && (isGone(cell) || !differs(cell, bare, [...CORE, ...FACE]));
  if (changed.some(isGone) || path.filter(isMarked).some(hasLostMark)) return undefined;

  const sent = path.slice(0, Math.max(reach, 1));
  const inOrder = (head: readonly Cell[]): Cell[] => [
    ...head,
    ...sent.filter((cell) => has(changed, cell) && !has(head, cell)),
  ];
  // A game that drops a move may still take later ones, so a line that goes astray keeps the order of the finger.
  const line = [inOrder([start]), inOrder(drawn.filter((cell, at) => at === 0 || has(changed, cell)))].find(
    (cells) => cells.length === changed.length + 1 && isChain(cells),
  );
  const goal = path[path.length - 1];
  if (!line || line.length !== path.length - 1 || !isMarked(goal)) return line;
  const head = line[line.length - 1];
  return areNeighbours(head, goal) && isEntered(goal, head) ? [...line, goal] : line;
}

/** Whether much has changed beside the board, as when a page shifts or a card covers it. */
export function hasChangedAround({ frame: first }: FirstFrame, frame: Frame, level: KnownLevel): boolean {
  const board = grown(boardAreaOf(boardOf(level), level.lattice), level.lattice.pitchX / 2);
  const shares = spaced(0.02, 0.98, 50);
  const around = shares
    .flatMap((down) => shares.map((across) => ({ x: across * frame.width, y: down * frame.height })))
    .filter((point) => !boxContains(board, point));
  const hasChanged = (point: ScreenPoint): boolean =>
    colourDistance(colourAt(frame, point), colourAt(first, point)) > GROUND_CHANGE;
  return count(around, hasChanged) > around.length * MOST_CHANGED_AROUND;
}
