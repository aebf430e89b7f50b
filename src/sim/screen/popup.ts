import type { ScreenBox } from '../../device/frame.js';
import type { Canvas } from '../paint/canvas.js';
import { BLACK, type Colour, WHITE } from '../paint/colour.js';
import { box, boxAround, inset, type Stage } from '../paint/stage.js';
import { paintText } from '../paint/text.js';
import { paintButton, paintCoin, paintConfetti, paintCross } from '../paint/widgets.js';
import { Random } from '../random.js';
import type { Timeline } from '../timeline.js';
import { type Landing, lowered, type Surface, type Target, type TouchEvent, targetAt } from './surface.js';
import type { Windows } from './windows.js';

const CLOSE = boxAround(890, 560, 104);

export interface PopupKind {
  readonly name: string;
  readonly panel: Colour;
  readonly ink: Colour;
  /** The button that must not be pressed. */
  readonly offer: { readonly name: string; readonly box: ScreenBox; readonly fill: Colour };
}

export const VIDEO_OFFER: PopupKind = {
  name: 'unknown',
  panel: 0x6a4bc4,
  ink: WHITE,
  offer: { name: 'video', box: box(330, 1130, 420, 140), fill: 0xff7a1a },
};

interface Surroundings {
  readonly stage: Stage;
  readonly timeline: Timeline;
  readonly windows: Windows;
}

/** A pop-up inside the game's own activity, so that only the pixels give it away. */
export class Popup implements Surface {
  readonly targets: readonly Target[];
  readonly #kind: PopupKind;
  readonly #around: Surroundings;
  readonly #wording: number;
  #closing = false;

  constructor(kind: PopupKind, wording: number, around: Surroundings) {
    this.#kind = kind;
    this.#wording = wording;
    this.#around = around;
    this.targets = lowered<Target>(around.stage, [{ name: 'close', box: CLOSE, round: true }, kind.offer]);
  }

  paint(canvas: Canvas): void {
    const { panel, ink, offer } = this.#kind;
    const { nowMs } = this.#around.timeline;
    const random = new Random(this.#wording);
    const words = (count: number): string =>
      String.fromCodePoint(...Array.from({ length: count }, () => random.integer(0x4e00, 0x9fa5)));
    canvas.veiled(BLACK, 0.6, () => this.#around.windows.base.surface.paint(canvas));
    canvas.centred(() => {
      canvas.rect(box(150, 520, 780, offer.box.top + offer.box.height - 450), panel, 40);
      paintText(canvas, words(random.integer(3, 5)), { x: 520, y: 650, size: 84, colour: ink, bold: true });
      paintCoin(canvas, 540, 850, 90 + 12 * Math.sin(nowMs / 160));
      const countdown = `${words(random.integer(4, 9))} ${59 - (Math.floor(nowMs / 1000) % 60)}`;
      paintText(canvas, countdown, { x: 540, y: 1040, size: 52, colour: ink });
      paintButton(canvas, offer.box, words(4), { fill: offer.fill, ink: WHITE, size: 62, radius: 60 });
      paintConfetti(canvas, box(740, 410, 300, 300), nowMs, 14);
      canvas.rect(CLOSE, WHITE, 52);
      canvas.rect(inset(CLOSE, 6), 0xe0405a, 46);
      paintCross(canvas, inset(CLOSE, 34), 12, WHITE);
    });
  }

  down({ point }: TouchEvent): Landing {
    const target = targetAt(this.targets, point)?.name ?? 'background';
    this.#closing = target === 'close';
    return { screen: `${this.#kind.name}-popup`, target, wrong: !this.#closing };
  }

  follow({ action, point }: TouchEvent): void {
    if (action === 'up' && this.#closing && targetAt(this.targets, point)?.name === 'close') {
      this.#around.windows.close('popup');
    }
  }
}
