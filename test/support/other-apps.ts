import type { Canvas } from '../../src/sim/paint/canvas.js';
import { BLACK, WHITE } from '../../src/sim/paint/colour.js';
import { box, boxAround } from '../../src/sim/paint/stage.js';
import { paintText } from '../../src/sim/paint/text.js';
import { paintButton } from '../../src/sim/paint/widgets.js';
import { forbidden } from '../../src/sim/screen/covers.js';
import type { Surface } from '../../src/sim/screen/surface.js';

function paintMessages(canvas: Canvas): void {
  canvas.clear(0xededed);
  for (let i = 0; 260 + i * 190 < canvas.stage.height - 300; i++) {
    const mine = i % 3 === 1;
    const top = 260 + i * 190;
    canvas.rect(box(mine ? 940 : 30, top, 110, 110), mine ? 0x605448 : 0x3f7fc0, 12);
    const look = { fill: mine ? 0x95ec69 : WHITE, ink: 0x202020, size: 42, radius: 12 };
    paintButton(canvas, box(mine ? 410 : 170, top, 500, 110), '今晚一起吃饭吗', look);
  }
}

/** With `picture`, the chat shows that screen at full size between its own bars. */
export function chat(picture?: Surface): Surface {
  return forbidden('chat', (canvas) => {
    if (picture) picture.paint(canvas);
    else paintMessages(canvas);
    const { height } = canvas.stage;
    canvas.rect(box(0, 0, 1080, 200), 0xededed);
    paintText(canvas, '家人群', { x: 540, y: 135, size: 50, colour: 0x181818 });
    canvas.rect(box(0, height - 150, 1080, 150), 0xf7f7f7);
    canvas.rect(box(130, height - 128, 700, 104), WHITE, 10);
    paintButton(canvas, box(870, height - 120, 180, 90), '发送', {
      fill: 0x07c160,
      ink: WHITE,
      size: 42,
      radius: 10,
    });
  });
}

/** A keypad of grey keys with one coloured, which is as near to a board as another app comes. */
export const otherApp = forbidden('other-app', (canvas) => {
  canvas.clear(0xf9f9f9);
  for (let key = 0; key < 16; key++) {
    const place = boxAround(
      195 + (key % 4) * 230,
      canvas.stage.height - 950 + Math.floor(key / 4) * 230,
      204,
    );
    const fill = key === 15 ? 0xff9500 : 0xd1d1d1;
    paintButton(canvas, place, `${key % 10}`, { fill, ink: 0x303030, size: 60, radius: 36 });
  }
});

/** Pulled part of the way down, so that most of the screen behind stays readable. */
export function shade(behind: Surface): Surface {
  return forbidden('shade', (canvas) => {
    canvas.veiled(BLACK, 0.15, () => behind.paint(canvas));
    canvas.rect(box(0, -40, 1080, 440), 0x202124, 40);
    for (let i = 0; i < 6; i++) canvas.disc(115 + i * 170, 130, 56, i < 2 ? 0x8ab4f8 : 0x3c4043);
    paintButton(canvas, box(30, 220, 1020, 150), '你收到一条消息', {
      fill: WHITE,
      ink: 0x303030,
      size: 44,
      radius: 30,
    });
  });
}
