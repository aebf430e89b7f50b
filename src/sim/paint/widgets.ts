import { boxCentre, type Frame, type ScreenBox } from '../../device/frame.js';
import { Random } from '../random.js';
import type { Canvas } from './canvas.js';
import { type Colour, WHITE } from './colour.js';
import { box, inset, STAGE_WIDTH } from './stage.js';
import { paintText } from './text.js';

/** WeChat's menu and close control, which floats over every mini game. */
export const CAPSULE = box(738, 49, 286, 94);

export function paintCapsule(canvas: Canvas, colour: Colour): void {
  canvas.rect(CAPSULE, colour, 47);
  canvas.disc(785, 96, 5, WHITE);
  canvas.disc(808, 96, 9, WHITE);
  canvas.disc(831, 96, 5, WHITE);
  canvas.disc(955, 96, 27, WHITE);
  canvas.disc(955, 96, 20, colour);
  canvas.disc(955, 96, 10, WHITE);
}

interface ButtonLook {
  readonly fill: Colour;
  readonly ink: Colour;
  readonly size: number;
  readonly border?: Colour;
  readonly radius?: number;
}

export function paintButton(canvas: Canvas, area: ScreenBox, label: string, look: ButtonLook): void {
  const radius = look.radius ?? area.height / 2;
  canvas.rect(area, look.border ?? look.fill, radius);
  if (look.border !== undefined) canvas.rect(inset(area, 6), look.fill, Math.max(0, radius - 6));
  paintText(canvas, label, { ...boxCentre(area), size: look.size, colour: look.ink, bold: true });
}

export function paintCross(canvas: Canvas, area: ScreenBox, thickness: number, colour: Colour): void {
  const { left, top, width, height } = area;
  canvas.line([left, top, left + width, top + height], thickness, colour);
  canvas.line([left + width, top, left, top + height], thickness, colour);
}

export function paintCoin(canvas: Canvas, x: number, y: number, radius: number): void {
  canvas.disc(x, y, radius, 0xffdd33);
  canvas.disc(x, y, radius * 0.78, 0xffaa22);
  canvas.line([x - radius * 0.3, y, x + radius * 0.3, y], radius * 0.5, 0xfff6d8);
}

/** Specks that fall for ever, so that no two frames are the same. */
export function paintConfetti(canvas: Canvas, area: ScreenBox, timeMs: number, count: number): void {
  const random = new Random(count);
  for (let i = 0; i < count; i++) {
    const x = area.left + random.next() * area.width;
    const y = area.top + ((random.next() + timeMs / random.integer(900, 2200)) % 1) * area.height;
    const colour = random.pick([0xffd400, 0xf0a7f9, 0x4adde2, 0xff8d9f, 0x7a7ff0]);
    canvas.placed({ x, y, turn: timeMs / 200 + i }, () => canvas.rect(box(-9, -9, 18, 18), colour));
  }
}

let advertArt: Frame | undefined;

/** Grainy like a photograph, so that a frame with an advert does not compress to nothing. */
function makeAdvertArt(): Frame {
  const [width, height] = [STAGE_WIDTH / 2, 150];
  const data = new Uint8Array(width * height * 4);
  const random = new Random(1);
  for (let i = 0; i < width * height; i++) {
    const [x, y] = [i % width, i / width];
    const light = 0.6 + 0.3 * Math.sin(x / 41 + 2 * Math.sin(y / 23)) + random.next() * 0.1;
    data.set([250 * light, 225 * light ** 1.5, 150 * light ** 2.5, 255], i * 4);
  }
  return { width, height, data };
}

export function paintAdvert(canvas: Canvas, area: ScreenBox): void {
  advertArt ??= makeAdvertArt();
  canvas.picture(advertArt, area);
  const { x, y } = boxCentre(area);
  paintText(canvas, '装备全靠打', { x: x - 120, y: y - 80, size: 72, colour: 0xb02a18, bold: true });
  paintButton(canvas, box(x - 230, y + 55, 240, 60), '开始游戏', { fill: 0x8a1a10, ink: 0xffe9b0, size: 34 });
}
