import { levelRows } from '../../bench/vision/level.js';
import type { Look } from '../../bench/vision/look.js';
import { paintScene, type Scene } from '../../bench/vision/paint-screen.js';
import { rect } from '../../bench/vision/svg.js';
import type { Frame, Rgb } from '../../src/device/frame.js';
import type { Cell } from '../../src/puzzle/board.js';
import { readBoard } from '../../src/vision/read-board.js';

export function mustRead(frame: Frame) {
  const reading = readBoard(frame);
  if (reading.kind === 'none') throw new Error(`Refused: ${reading.reason.code}`);
  return reading;
}

const MOVES: Record<string, Cell> = { U: [-1, 0], R: [0, 1], D: [1, 0], L: [0, -1] };

export function levelOf(start: Cell, moves: string) {
  const path = [start];
  for (const move of moves)
    path.push([path[path.length - 1][0] + MOVES[move][0], path[path.length - 1][1] + MOVES[move][1]]);
  return {
    rows: Math.max(...path.map(([row]) => row)) + 1,
    columns: Math.max(...path.map(([, column]) => column)) + 1,
    path,
  };
}

/** Five by five with one hole. It stays solvable without its last rows, which makes hiding them a trap. */
export const LEVEL = levelOf([0, 0], 'RRRRDLLLLDRRRRDLLLLDRRR');
export const ROWS = levelRows(LEVEL);

const LOOK: Look = {
  background: [[249, 249, 249]],
  tile: [209, 209, 209],
  tileShare: 0.89,
  radius: 0.2,
  finish: 'flat',
  start: 'cat',
  accent: [240, 90, 120],
  face: [255, 255, 255],
  line: [240, 90, 120],
  lineWidth: 1,
};

/** Cells are 60 px, and the first one's corner is at (90, 240). */
export function screen({ look = {} as Partial<Look>, level = LEVEL, drawn = 1, hint = '', over = '' } = {}) {
  const full = { ...LOOK, ...look };
  const scene: Scene = {
    width: 480,
    height: 800,
    level,
    look: full,
    placement: { left: 90, top: 240, pitch: 60 },
    behind: rect(0, 0, 480, 800, full.background[0]),
    hint,
    over,
    notes: [],
  };
  return paintScene(scene, drawn);
}

export const tileAt = ([row, column]: Cell, colour: Rgb) =>
  rect(93.3 + column * 60, 243.3 + row * 60, 53.4, 53.4, colour, 10.7);
