import type { Canvas } from '../../paint/canvas.js';
import { BLACK, WHITE } from '../../paint/colour.js';
import { box, boxAround } from '../../paint/stage.js';
import { paintText } from '../../paint/text.js';
import { paintButton, paintCapsule, paintCoin, paintCross } from '../../paint/widgets.js';
import { lowered } from '../../screen/surface.js';
import { fadeOut, type GameButton, type GameScreen, type Play } from '../scene.js';
import {
  CYAN,
  NIGHT,
  OTHER_GAMES,
  paintOtherGames,
  paintPanel,
  paintStone,
  paintVideoButton,
  TEAL_BUTTON,
} from './parts.js';

const NEXT = box(328, 1346, 426, 146);
const VIDEO = box(393, 1195, 292, 162);
const CLOSE = boxAround(925, 657, 124);

function paintResult(canvas: Canvas, { round }: Play, ageMs: number): void {
  canvas.clear(NIGHT);
  paintCapsule(canvas, 0x1c222f);
  canvas.centred(() => {
    paintButton(canvas, box(322, 95, 344, 58), '添加到我的小程序', { fill: 0x1cb8c0, ink: NIGHT, size: 34 });
    paintPanel(canvas, box(128, 225, 820, 823), ageMs);
    paintText(canvas, '恭喜您', { x: 540, y: 334, size: 58, colour: 0xb0b0b8, bold: true });
    paintText(canvas, `累计闯过${round.number}关`, {
      x: 540,
      y: 410,
      size: 58,
      colour: 0xb0b0b8,
      bold: true,
    });
    canvas.placed({ x: 108, y: 278, turn: 0.25 * Math.sin(ageMs / 300) }, () => {
      canvas.rect(boxAround(0, 0, 142, 176), 0x2a9ae0, 8);
      canvas.rect(boxAround(0, -16, 120), 0xf8bc14, 8);
    });
    const fifths = ((round.number - 1) % 5) + 1;
    paintButton(canvas, box(108, 1188, 800, 62), '', { ...TEAL_BUTTON, fill: 0x676666, size: 0, radius: 31 });
    canvas.rect(box(114, 1194, fifths * 148, 50), 0x04c5c6, 25);
    paintText(canvas, `${fifths}/5`, { x: 548, y: 1220, size: 46, colour: WHITE, bold: true });
    canvas.rect(box(852, 1180, 112, 100), 0xd82818, 20);
    canvas.rect(box(858, 1142, 100, 50), 0xffd030, 24);
    for (const [x, label, colour] of [
      [172, '好友排行', 0xf8c030],
      [906, '挑战好友', 0xe0e0e8],
    ] as const) {
      paintStone(canvas, x, 1418, 92);
      canvas.polygon([x - 44, 1412, x, 1388, x + 44, 1412, x, 1462], colour);
      paintText(canvas, label, { x, y: 1504, size: 44, colour: CYAN, bold: true });
    }
    paintButton(canvas, NEXT, '下一关', { ...TEAL_BUTTON, size: 80, radius: 58 });
    paintOtherGames(canvas);
  });
}

export function resultScene(play: Play): GameScreen {
  const scene: GameScreen = {
    name: 'result',
    buttons: lowered<GameButton>(play.stage, [
      { name: 'next', box: NEXT, press: () => fadeOut(scene, NIGHT, 200, play.nextLevel) },
      { name: 'ranking', box: boxAround(172, 1418, 184) },
      { name: 'share', box: boxAround(906, 1418, 184) },
      { name: 'more-games', box: OTHER_GAMES },
    ]),
    paint: (canvas, ageMs) => paintResult(canvas, play, ageMs),
  };
  return scene;
}

export function giftScene({ stage }: Play, result: GameScreen): GameScreen {
  return {
    name: 'gift',
    buttons: lowered<GameButton>(stage, [
      { name: 'close', box: CLOSE, round: true, press: () => result },
      { name: 'video', box: VIDEO },
    ]),
    paint(canvas, ageMs) {
      canvas.veiled(BLACK, 0.5, () => result.paint(canvas, ageMs));
      canvas.centred(() => {
        paintPanel(canvas, box(128, 640, 820, 823), ageMs);
        canvas.polygon([230, 552, 290, 496, 530, 476, 770, 496, 830, 556, 790, 660, 280, 660], 0x7d6660);
        canvas.polygon([262, 556, 304, 518, 530, 500, 756, 518, 798, 558, 770, 634, 300, 634], 0x4a3838);
        paintText(canvas, '大礼包', { x: 530, y: 566, size: 124, colour: 0xfec476, bold: true });
        paintStone(canvas, 925, 659, 68);
        paintCross(canvas, boxAround(925, 657, 38), 21, 0x2fa4b4);
        paintCoin(canvas, 460, 774, 46);
        paintText(canvas, 'x20', { x: 582, y: 786, size: 48, colour: WHITE, bold: true });
        paintText(canvas, '恭喜你 获得20枚金币', { x: 560, y: 1000, size: 40, colour: 0xe0e0e8 });
        paintVideoButton(canvas, VIDEO, '免费领取');
      });
    },
  };
}
