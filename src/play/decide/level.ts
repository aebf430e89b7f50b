// How a board on the screen relates to the level in hand.
import { distance, type Size } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import { isDimmed } from '../../pixels/dimming.js';
import { boardFromRows, type Cell, countTiles } from '../../puzzle/board.js';
import { cellAt, cellCentre } from '../../vision/lattice.js';
import type { BoardScene, LookAt, PlacedBoard } from '../observe/look.js';
import { samePuzzle } from '../observe/puzzle.js';
import { isSpent } from './attempt.js';
import { samePlace } from './sighting.js';
import type { Level, PlayState, Turn } from './state.js';

const LEAST_CONTRAST = 0.8;
const SAME_COLOUR = 12;

type FramedBoard = PlacedBoard & { readonly frame?: Size };

/** Whether every tile of one board is a tile of a larger one, in the same place on the screen. */
function isPartOf(smaller: FramedBoard, larger: FramedBoard): boolean {
  const [part, whole] = [smaller, larger].map(({ rows }) => boardFromRows(rows));
  // A rotation moves the board, so that only its shape around the start can be compared.
  const rotated = smaller.frame?.width !== larger.frame?.width;
  const start = cellCentre(smaller.lattice, part.start);
  const under: Cell = rotated ? whole.start : cellAt(larger.lattice, start);
  const { pitchX } = larger.lattice;
  const isOnGrid =
    distance(start, cellCentre(larger.lattice, under)) <= pitchX / 10 &&
    Math.abs(smaller.lattice.pitchX - pitchX) <= pitchX / 50;
  const symbolUnder = (row: number, column: number): string =>
    larger.rows[row + under[0] - part.start[0]]?.[column + under[1] - part.start[1]] ?? '.';
  // With the start hidden the head passes for one, so another start is allowed where whole rows or columns are gone.
  const isCropped = part.rows < whole.rows || part.columns < whole.columns;
  const keepsStart = String(under) === String(whole.start);
  return (
    countTiles(part) < countTiles(whole) &&
    (rotated || isOnGrid) &&
    (keepsStart || isCropped) &&
    smaller.rows.every((row, y) =>
      [...row].every((symbol, x) =>
        symbol === '.' ? keepsStart || symbolUnder(y, x) === '.' : symbolUnder(y, x) !== '.',
      ),
    )
  );
}

/** A board that has dimmed, or lost tiles since it was begun, lies under something, even if what shows can be solved. */
export function isCovered(
  { level, previous, habits, wait }: PlayState,
  { scene, frame }: LookAt<BoardScene>,
): boolean {
  const last = level ?? previous;
  const hasFaded = last?.framed && scene.contrast < last.contrast * LEAST_CONTRAST;
  const hasDimmed = last?.colours && scene.colours && isDimmed(scene.colours.tile, last.colours.tile);
  if (!scene.framed && (hasFaded || hasDimmed)) return true;
  // Where levels come by themselves, a smaller board that stays is the next one.
  if (!level || level.whole === 'seen' || (habits.advancesByItself && wait.told)) return false;
  return isPartOf({ ...scene, frame }, level);
}

/** An advert may hold a grid to play on, so a board in colours that the run has not met has its screen read first. */
export function mayBeAdvert(
  { config, inspected }: PlayState,
  { scene, hold, readerFailed }: LookAt<BoardScene>,
): boolean {
  if (!config.reads || config.trial || readerFailed || hold || scene.framed) return false;
  const [known, shown] = [inspected?.colours, scene.colours];
  if (!known || !shown) return String(inspected?.rows) !== String(scene.rows);
  return (
    colourDistance(known.tile, shown.tile) > SAME_COLOUR ||
    colourDistance(known.background, shown.background) > SAME_COLOUR
  );
}

/** More tiles around the same ones are the same level, uncovered. */
export function isNextLevel(level: Level, scene: BoardScene, frame?: Size): boolean {
  if (scene.drawn.length > 1) return false;
  const shown = { ...scene, frame };
  const isSameLevel =
    samePuzzle(level, scene) || isPartOf(level, shown) || (level.whole !== 'seen' && isPartOf(shown, level));
  return !isSameLevel || level.wiped === true;
}

/** Makes a steady board the level in hand, unless it is that already. */
export function takeLevel(turn: Turn, { scene, frame, capturedAtMs }: LookAt<BoardScene>): Level {
  const { rows, numbers, walls, lattice, colours, contrast, drawn, path, solveMs, framed, endsUnsure } =
    scene;
  const { level, previous } = turn;
  const picture = { lattice, colours, contrast, frame, seenAtMs: capturedAtMs };
  if (level && samePuzzle(level, scene)) {
    if (drawn.length === 1 || !samePlace(level, scene)) Object.assign(level, picture);
    // The planned path is still good up to where a dead end left it.
    return Object.assign(level, { drawn, whole: undefined }, scene.deadEnd ? {} : { path });
  }
  for (const key of Object.keys(turn.tries)) if (!isSpent(turn, key)) turn.buttons[key] ??= 'proved';
  const repeats = previous?.won && samePuzzle(previous, scene) ? previous.repeats + 1 : 0;
  Object.assign(turn, { tries: {}, lastPress: undefined });
  turn.tuner.lap = undefined;
  turn.wait.deadButton = undefined;
  if (level) turn.score.lastNumber = undefined;
  turn.level = {
    ...picture,
    rows,
    numbers,
    walls,
    drawn,
    path,
    solveMs,
    framed,
    endsUnsure,
    repeats,
    unwon: level ? level.unwon + 1 : 0,
    reach: 1,
    best: 1,
    strokes: 0,
    strokeMs: 0,
  };
  return turn.level;
}

/** The start did not answer a drag, so the other end may be the start. */
export function swapEnds(turn: Turn, level: Level): void {
  level.rows = level.rows.map((row) => row.replace(/[SE]/g, (end) => (end === 'S' ? 'E' : 'S')));
  level.path = level.path.toReversed();
  level.drawn = [level.path[0]];
  level.announced = false;
  turn.sighting = undefined;
}
