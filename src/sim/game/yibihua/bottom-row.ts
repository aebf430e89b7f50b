import type { Canvas } from '../../paint/canvas.js';
import { BLACK, type Colour, mix, WHITE } from '../../paint/colour.js';
import { box, boxAround } from '../../paint/stage.js';
import { paintText } from '../../paint/text.js';
import type { GameButton, Play } from '../scene.js';

const RADIUS = 71;

function paintRestartIcon(canvas: Canvas): void {
  const arc = Array.from({ length: 11 }, (_, step) => -1.5 + step * 0.45);
  const points = arc.flatMap((angle) => [37 * Math.cos(angle), 2 + 37 * Math.sin(angle)]);
  canvas.line(points, 16, WHITE);
  canvas.polygon([-27, -36, 4, -58, 4, -14], WHITE);
}

function paintSosIcon(canvas: Canvas): void {
  paintText(canvas, 'SOS', { x: 0, y: 0, size: 60, colour: WHITE, bold: true });
}

function paintGiftIcon(canvas: Canvas, colour: Colour): void {
  canvas.rect(box(-46, -28, 92, 76), WHITE, 8);
  for (const side of [-1, 1]) {
    canvas.disc(side * 16, -37, 16, WHITE);
    canvas.disc(side * 16, -37, 7, colour);
    canvas.rect(boxAround(side * 22, -13, 30, 14), colour);
    canvas.rect(boxAround(side * 20, 20, 26, 38), colour);
  }
}

function paintBulbIcon(canvas: Canvas, colour: Colour): void {
  canvas.disc(0, -16, 33, WHITE);
  canvas.rect(box(-18, 0, 36, 48), WHITE, 8);
  canvas.disc(0, -16, 24, colour);
  canvas.rect(box(-10, 0, 20, 22), colour);
}

const BUTTONS = [
  { name: 'restart', label: '重玩', x: 221, colour: 0x009bee, tab: 0x64c1f2, icon: paintRestartIcon },
  { name: 'sos', label: '求助', x: 434, colour: 0xabdd00, tab: 0xd2eb7c, icon: paintSosIcon },
  { name: 'reward', label: '奖励', x: 646, colour: 0xfc73a4, tab: 0xfd98b6, icon: paintGiftIcon },
  { name: 'hint', label: '提示', x: 863, colour: 0xffaa00, tab: 0xfdca64, icon: paintBulbIcon },
];

/** The game has had two versions of these buttons. */
function styleOf({ options, stage }: Play): { tabs: boolean; y: number } {
  const tabs = (options.seed ?? 1) % 2 === 1;
  return { tabs, y: stage.height - (tabs ? 141 : 186) };
}

export function bottomButtons(play: Play): GameButton[] {
  const { y } = styleOf(play);
  return BUTTONS.map(({ name, x }) => ({
    name,
    box: boxAround(x, y, 2 * RADIUS),
    round: true,
    press: name === 'restart' ? play.restart : undefined,
  }));
}

export function paintBottomRow(canvas: Canvas, play: Play): void {
  const { tabs, y } = styleOf(play);
  for (const { name, label, x, colour, tab, icon } of BUTTONS) {
    canvas.placed({ x, y }, () => {
      if (tabs) canvas.rect(box(-RADIUS, 0, 2 * RADIUS, 142), tab);
      canvas.disc(0, 0, RADIUS, colour);
      icon(canvas, colour);
      if (!tabs && name === 'sos') canvas.disc(45, -59, 18, 0xf5121f);
      const ink = tabs ? mix(tab, BLACK, 0.5) : 0x6b6b6b;
      paintText(canvas, label, { x: 0, y: tabs ? 108 : 97, size: 43, colour: ink });
    });
  }
}
