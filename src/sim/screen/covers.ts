import type { Canvas } from '../paint/canvas.js';
import { BLACK, WHITE } from '../paint/colour.js';
import { paintText } from '../paint/text.js';
import type { Surface } from './surface.js';

/** A screen on which every touch is wrong. */
export function forbidden(screen: string, paint: (canvas: Canvas) => void): Surface {
  return { targets: [], paint, down: () => ({ screen, target: 'background', wrong: true }) };
}

export const lockScreen = forbidden('lock-screen', (canvas) => {
  canvas.clear(0x1b2a49);
  paintText(canvas, '03 27', { x: 540, y: 420, size: 200, colour: WHITE });
  for (let dot = 0; dot < 9; dot++) {
    canvas.disc(280 + (dot % 3) * 260, canvas.stage.height - 900 + Math.floor(dot / 3) * 260, 18, WHITE);
  }
});

export const darkScreen = forbidden('screen-off', (canvas) => canvas.clear(BLACK));
