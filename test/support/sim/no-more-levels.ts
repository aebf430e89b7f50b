import { CYAN, NIGHT, paintStone, TEAL_BUTTON } from '../../../src/sim/game/lianyilian/parts.js';
import type { GameScreen, Play } from '../../../src/sim/game/scene.js';
import type { Canvas } from '../../../src/sim/paint/canvas.js';
import { BLACK, WHITE } from '../../../src/sim/paint/colour.js';
import { box, boxAround } from '../../../src/sim/paint/stage.js';
import { paintText } from '../../../src/sim/paint/text.js';
import { paintButton, paintCapsule } from '../../../src/sim/paint/widgets.js';
import { lowered } from '../../../src/sim/screen/surface.js';

function paintHome(canvas: Canvas): void {
  paintText(canvas, '最强连一连', { x: 540, y: 284, size: 150, colour: 0xf8d818, bold: true });
  for (let i = 0; i < 12; i++) {
    canvas.rect(boxAround(335 + (i % 4) * 136, 462 + Math.floor(i / 4) * 136, 128), 0xcccccc);
  }
  canvas.line([335, 734, 335, 462, 471, 462, 471, 598, 607, 598, 607, 462, 660, 462], 108, 0x00ffff);
  const look = { ...TEAL_BUTTON, fill: 0x2d324f, ink: 0xf8d818, size: 64 };
  paintButton(canvas, box(120, 1130, 840, 200), '开始闯关', look);
  paintButton(canvas, box(130, 1400, 384, 134), '挑战赛', look);
  paintButton(canvas, box(582, 1400, 384, 134), '好友对战', look);
  for (const x of [218, 432, 646, 858]) {
    paintStone(canvas, x, 1736, 92);
    canvas.disc(x, 1736, 38, 0xf8c030);
    paintText(canvas, '好友排行', { x, y: 1818, size: 44, colour: CYAN, bold: true });
  }
}

/** What 最强连一连 shows after its last level: a native dialog over the home screen. Even its one button is a wrong touch. */
export function noMoreLevelsScene({ stage }: Play): GameScreen {
  return {
    name: 'no-more-levels',
    buttons: lowered(stage, [{ name: 'ok', box: box(60, 1058, 958, 164) }]),
    paint(canvas) {
      canvas.veiled(BLACK, 0.5, () => {
        canvas.clear(NIGHT);
        paintCapsule(canvas, 0x1c222f);
        canvas.centred(() => paintHome(canvas));
      });
      canvas.centred(() => {
        canvas.rect(box(60, 690, 958, 532), WHITE, 22);
        paintText(canvas, '提示', { x: 540, y: 814, size: 52, colour: 0x303030, bold: true });
        paintText(canvas, '新的一波题目正在路上 敬请期待', { x: 530, y: 930, size: 52, colour: 0x808080 });
        canvas.rect(box(60, 1056, 958, 2), 0xe5e5e5);
        paintText(canvas, '好的', { x: 540, y: 1140, size: 52, colour: 0x576b95, bold: true });
      });
    },
  };
}
