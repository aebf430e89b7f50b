import type { Frame, Rgb, ScreenBox, ScreenPoint } from '../device/frame.js';
import type { Board, Cell } from '../puzzle/board.js';
import { tilesOf } from '../vision/cells.js';
import { cellCentre, type Lattice, pointAt } from '../vision/lattice.js';
import { frameFromSharp, sharpFromFrame } from './load-sharp.js';

interface Marks {
  readonly board?: Board;
  /** Without it, neither `board` nor `path` can be drawn. */
  readonly lattice?: Lattice;
  readonly path?: readonly Cell[];
  readonly boxes?: readonly { readonly box: ScreenBox; readonly colour: Rgb }[];
}

const LINE_COLOUR = '#1450dc';
const START_COLOUR = '#00a040';
const END_COLOUR = '#e01e28';

/**
 * A copy of the frame with the tiles outlined and the path drawn: a green ring at its start, an arrow on
 * every step and a red square at its end. White edging keeps the marks visible on any theme.
 */
export async function markPicture(frame: Frame, { board, lattice, path, boxes = [] }: Marks): Promise<Frame> {
  const boxStroke = Math.max(2, Math.min(frame.width, frame.height) / 180);
  const shapes = boxes.map(({ box, colour }) => outline(box, `rgb(${colour.join()})`, boxStroke));
  if (lattice) {
    const start = path?.[0] ?? (board?.anyStart ? undefined : board?.start);
    if (board) shapes.push(...tileOutlines(board, lattice));
    if (path && path.length > 1) shapes.push(...pathShapes(path, lattice));
    if (start) shapes.push(startRing(cellCentre(lattice, start), lattice.pitchX));
  }
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${frame.width}" height="${frame.height}" fill="none" stroke-linejoin="round" stroke-linecap="round">${shapes.join('')}</svg>`;
  const picture = await sharpFromFrame(frame);
  return frameFromSharp(picture.composite([{ input: Buffer.from(svg) }]));
}

function outline(
  { left, top, width, height }: ScreenBox,
  colour: string,
  stroke: number,
  fill = 'none',
): string {
  return `<rect x="${left}" y="${top}" width="${width}" height="${height}" stroke="${colour}" stroke-width="${stroke}" fill="${fill}"/>`;
}

function squareAround({ x, y }: ScreenPoint, side: number): ScreenBox {
  return { left: x - side / 2, top: y - side / 2, width: side, height: side };
}

function tileOutlines(board: Board, lattice: Lattice): string[] {
  const half = lattice.tileShare / 2;
  const corners = ([row, column]: Cell): string =>
    [
      [-half, -half],
      [-half, half],
      [half, half],
      [half, -half],
    ]
      .map(([down, across]) => pointAt(lattice, row + down, column + across))
      .map(({ x, y }) => `${x},${y}`)
      .join(' ');
  const stroke = Math.max(0.5, lattice.pitchX / 100);
  return tilesOf(board).map(
    (cell) => `<polygon points="${corners(cell)}" stroke="${LINE_COLOUR}" stroke-width="${stroke}"/>`,
  );
}

function pathShapes(path: readonly Cell[], lattice: Lattice): string[] {
  const pitch = lattice.pitchX;
  const points = path.map((cell) => cellCentre(lattice, cell));
  const line = (colour: string, share: number): string =>
    `<polyline points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}" stroke="${colour}" stroke-width="${pitch * share}"/>`;
  return [
    line('white', 0.15),
    line(LINE_COLOUR, 0.09),
    ...points.slice(1).map((to, index) => arrow(points[index], to, pitch)),
    outline(squareAround(points[points.length - 1], pitch * 0.36), 'white', pitch * 0.04, END_COLOUR),
  ];
}

function arrow(from: ScreenPoint, to: ScreenPoint, pitch: number): string {
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const place = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2}) rotate(${degrees}) scale(${pitch})`;
  return `<path d="M.17 0L-.12 .16V-.16Z" transform="${place}" fill="${LINE_COLOUR}" stroke="white" stroke-width=".025"/>`;
}

function startRing({ x, y }: ScreenPoint, pitch: number): string {
  const ring = (colour: string, share: number): string =>
    `<circle cx="${x}" cy="${y}" r="${pitch * 0.24}" stroke="${colour}" stroke-width="${pitch * share}"/>`;
  return ring('white', 0.16) + ring(START_COLOUR, 0.1);
}
