import { boxCentre, type ScreenBox } from '../../../src/device/frame.js';
import { type Colour, progress, WHITE } from '../../../src/sim/paint/colour.js';
import { boxAround } from '../../../src/sim/paint/stage.js';
import type { Brush } from './brush.js';

export const NIGHT = 0x3b2a5c;
export const CREAM = 0xfdf3dc;
export const CORAL = 0xf0603c;
export const SKY = 0x3d8fe0;

export interface Button {
  readonly name: string;
  readonly box: ScreenBox;
  /** Missing on a button that must never be touched. */
  readonly press?: () => Screen;
}

export interface Screen {
  readonly name: string;
  readonly buttons: readonly Button[];
  /** An animation gives way to another screen by itself. */
  readonly ends?: { readonly afterMs: number; readonly next: () => Screen };
  paint(brush: Brush, ageMs: number): void;
}

export function paintButton(
  brush: Brush,
  box: ScreenBox,
  label: string,
  fill: Colour,
  size: number,
  zoom = 1,
): void {
  const { x, y } = boxCentre(box);
  brush.canvas.rect(boxAround(x, y, box.width * zoom, box.height * zoom), fill, 28);
  brush.text(label, x, y, size * zoom, WHITE);
}

/** The screen coming out of the background. It takes no touch until it is there. */
export function opening(screen: Screen, afterMs: number): Screen {
  return {
    name: `${screen.name}-opening`,
    buttons: [],
    ends: { afterMs, next: () => screen },
    paint: (brush, ageMs) =>
      brush.veiled(NIGHT, 1 - progress(ageMs, 0, afterMs), () => screen.paint(brush, 0)),
  };
}

export function fading(screen: Screen, afterMs: number, next: () => Screen): Screen {
  return {
    name: `${screen.name}-fading`,
    buttons: [],
    ends: { afterMs, next },
    paint: (brush, ageMs) => brush.veiled(NIGHT, progress(ageMs, 0, afterMs), () => screen.paint(brush, 0)),
  };
}
