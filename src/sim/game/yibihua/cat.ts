import type { Canvas } from '../../paint/canvas.js';
import { BLACK, type Colour, mix, WHITE } from '../../paint/colour.js';
import { box, boxAround, inset } from '../../paint/stage.js';
import { Random } from '../../random.js';
import type { Tile } from '../level.js';
import type { Round } from '../round.js';

interface Cat {
  readonly body: Colour;
  readonly face: Colour;
  readonly brows: boolean;
}

// The first seven are from real screenshots. The greys and the button's green are there to mislead.
const BODIES = [
  0xd9ad97, 0x9485e1, 0x7d5166, 0x0075d6, 0x4adde2, 0xffbb26, 0xf4520f, 0xff8fb0, 0x9a9a9a, 0x4a4a52,
  0xabdd0c,
];

export function pickCat(seed: number, colour?: Colour): Cat {
  const random = new Random(seed);
  const body = colour ?? random.pick(BODIES);
  return { body, face: mix(body, WHITE, random.pick([1, 0.85, 0.35, 0.15])), brows: random.next() < 0.5 };
}

/** On a tile of side 100 around the origin, looking down. The feet reach into the next cell. */
export function paintFace(canvas: Canvas, { body, face, brows }: Cat): void {
  const outline = mix(body, BLACK, 0.08);
  for (const x of [-17, 17]) {
    canvas.rect(boxAround(x, 52, 15, 30), outline, 7);
    canvas.rect(boxAround(x, 52, 10, 25), face, 5);
  }
  canvas.rect(box(-48, 5, 96, 43), face, 14);
  for (const side of [-1, 1]) {
    canvas.polygon([side * 42, 10, side * 32, -8, side * 16, 10], face);
    if (brows) canvas.rect(boxAround(side * 29, 8, 21, 14), mix(body, 0xa01010, 0.6), 7);
    canvas.rect(boxAround(side * 29, 28, 13, 20), 0x1c0d18, 6.5);
  }
  canvas.disc(0, 33, 12, mix(face, WHITE, 0.7));
  canvas.line([-8, 31, -4, 36, 0, 32, 4, 36, 8, 31], 2, mix(body, BLACK, 0.4));
}

export function paintTail(canvas: Canvas, { body }: Cat): void {
  canvas.line([4, -46, 9, -62, 6, -73, -3, -76], 14, body);
}

/** The turn that makes a cat which looks down look from one tile to the next. */
function heading(from: Tile | undefined, to: Tile | undefined): number {
  return from && to ? Math.atan2(from.column - to.column, to.row - from.row) : 0;
}

/** The band over the line's tiles, with the tail at the start and the face at the head. */
export function paintCat(canvas: Canvas, round: Round, cat: Cat): void {
  const { line, layout } = round;
  const side = layout.pitch * layout.fill;
  const head = line[line.length - 1];
  for (const part of round.band()) canvas.rect(inset(part, -0.5), cat.body, side * 0.17);
  const onTile = (tile: Tile, turn: number, draw: () => void): void =>
    canvas.placed({ ...round.centreOf(tile), scale: side / 100, turn }, draw);
  onTile(line[0], heading(line[0], line[1]), () => paintTail(canvas, cat));
  onTile(head, heading(line.at(-2), head), () => paintFace(canvas, cat));
}
