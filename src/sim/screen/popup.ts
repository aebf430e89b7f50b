import type { Canvas } from '../paint/canvas.js';
import { BLACK, WHITE } from '../paint/colour.js';
import { box, boxAround, inset, type Stage } from '../paint/stage.js';
import { paintText } from '../paint/text.js';
import { paintButton, paintCoin, paintConfetti, paintCross } from '../paint/widgets.js';
import { Random } from '../random.js';
import type { Timeline } from '../timeline.js';
import { type Landing, lowered, type Surface, type Target, type TouchEvent, targetAt } from './surface.js';

const CLOSE = boxAround(890, 560, 104);

const KINDS = {
  unknown: { panel: 0x6a4bc4, ink: WHITE, offer: box(330, 1130, 420, 140), fill: 0xff7a1a, name: 'video' },
  // The arrow's green, over both of the points that a chapter end is known by.
  'green-share': {
    panel: WHITE,
    ink: 0x505050,
    offer: box(270, 1255, 540, 190),
    fill: 0xabdd00,
    name: 'share',
  },
};

export type PopupKind = keyof typeof KINDS;

interface Surroundings {
  readonly behind: Surface;
  readonly stage: Stage;
  readonly timeline: Timeline;
  close(): void;
}

/** A pop-up inside the game's own activity, so that only the pixels give it away. */
export class Popup implements Surface {
  readonly targets: readonly Target[];
  readonly #kind: PopupKind;
  readonly #around: Surroundings;
  readonly #wording: number;
  #closing = false;

  constructor(kind: PopupKind, wording: number, around: Surroundings) {
    if (!Object.hasOwn(KINDS, kind))
      throw new RangeError(`A pop-up is one of ${Object.keys(KINDS).join(', ')}`);
    this.#kind = kind;
    this.#wording = wording;
    this.#around = around;
    this.targets = lowered(around.stage, [
      { name: 'close', box: CLOSE, round: true },
      { name: KINDS[kind].name, box: KINDS[kind].offer },
    ]);
  }

  paint(canvas: Canvas): void {
    const { panel, ink, offer, fill } = KINDS[this.#kind];
    const { nowMs } = this.#around.timeline;
    const random = new Random(this.#wording);
    const words = (count: number): string =>
      String.fromCodePoint(...Array.from({ length: count }, () => random.integer(0x4e00, 0x9fa5)));
    canvas.veiled(BLACK, 0.6, () => this.#around.behind.paint(canvas));
    canvas.centred(() => {
      canvas.rect(box(150, 520, 780, offer.top + offer.height - 450), panel, 40);
      paintText(canvas, words(random.integer(3, 5)), { x: 520, y: 650, size: 84, colour: ink, bold: true });
      paintCoin(canvas, 540, 850, 90 + 12 * Math.sin(nowMs / 160));
      const countdown = `${words(random.integer(4, 9))} ${59 - (Math.floor(nowMs / 1000) % 60)}`;
      paintText(canvas, countdown, { x: 540, y: 1040, size: 52, colour: ink });
      paintButton(canvas, offer, words(4), { fill, ink: WHITE, size: 62, radius: 60 });
      paintConfetti(canvas, box(740, 410, 300, 300), nowMs, 14);
      canvas.rect(CLOSE, WHITE, 52);
      canvas.rect(inset(CLOSE, 6), 0xe0405a, 46);
      paintCross(canvas, inset(CLOSE, 34), 12, WHITE);
    });
  }

  down({ point }: TouchEvent): Landing {
    const target = targetAt(this.targets, point)?.name ?? 'background';
    this.#closing = target === 'close';
    return { screen: `${this.#kind}-popup`, target, wrong: !this.#closing };
  }

  follow({ action, point }: TouchEvent): void {
    if (action === 'up' && this.#closing && targetAt(this.targets, point)?.name === 'close') {
      this.#around.close();
    }
  }
}
