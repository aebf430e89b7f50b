import type { ScreenBox } from '../../../device/frame.js';
import type { Canvas } from '../../paint/canvas.js';
import { box, boxAround, inset } from '../../paint/stage.js';
import { paintText } from '../../paint/text.js';
import { paintButton } from '../../paint/widgets.js';

export const NIGHT = 0x232b3b;
export const CYAN = 0x0fe0e8;
export const TEAL_BUTTON = { fill: 0x103e55, border: 0x21bac8, ink: CYAN, radius: 44 };

/** The seven-sided stone that the small buttons sit on. */
export function paintStone(canvas: Canvas, x: number, y: number, radius: number): void {
  const angles = Array.from({ length: 7 }, (_, i) => (i * 2 * Math.PI) / 7 - 1.4);
  const outline = (size: number): number[] =>
    angles.flatMap((angle) => [x + size * Math.cos(angle), y + size * Math.sin(angle)]);
  canvas.polygon(outline(radius), 0x2f8496);
  canvas.polygon(outline(radius - 4), 0x3f4f6e);
  canvas.disc(x, y, radius * 0.68, 0x2d324b);
}

export function paintPanel(canvas: Canvas, area: ScreenBox, ageMs: number): void {
  canvas.rect(area, 0x3a97a8, 44);
  canvas.rect(inset(area, 5), 0x43566f, 40);
  canvas.rect(inset(area, 24), 0x252540, 70);
  canvas.rect(inset(area, 70), 0x2d324f, 280);
  const { left, top, width, height } = area;
  const glow = 9 + 3 * Math.sin(ageMs / 250);
  canvas.disc(left + 38, top + height - 44, glow, CYAN);
  canvas.disc(left + width - 44, top + 44, glow, CYAN);
}

/** The yellow button that starts a video advert. */
export function paintVideoButton(canvas: Canvas, area: ScreenBox, label: string): void {
  paintButton(canvas, area, '', { fill: 0x5d4a3b, border: 0xf9f803, ink: 0xf9f803, size: 0, radius: 40 });
  canvas.placed({ x: area.left + area.width / 2, y: area.top, scale: area.height / 160 }, () => {
    paintText(canvas, label, { x: 0, y: 46, size: 62, colour: 0xf9f803, bold: true });
    canvas.disc(0, 114, 30, 0xd8c810);
    canvas.disc(0, 114, 27, 0x5d4a3b);
    canvas.polygon([-12, 97, 18, 114, -12, 131], 0xd8c8a8);
  });
}

export const OTHER_GAMES = box(0, 1555, 1080, 298);

export function paintOtherGames(canvas: Canvas): void {
  canvas.rect(OTHER_GAMES, 0xe8f0f8);
  canvas.rect(inset(OTHER_GAMES, 4), 0x03365a);
  paintText(canvas, '猜你喜欢', { x: 540, y: 1588, size: 38, colour: 0xd8e0e8 });
  for (const [index, colour] of [0xe04030, 0x1c3c9a, 0x58d0e0, 0x48c8d8, 0x402060].entries()) {
    const x = 116 + index * 212;
    canvas.rect(boxAround(x, 1692, 132), 0x19a0e8, 16);
    canvas.rect(boxAround(x, 1692, 110), colour, 10);
    paintText(canvas, '一笔补全', { x, y: 1790, size: 36, colour: 0xd8e0e8 });
  }
}
