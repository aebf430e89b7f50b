import { BLACK } from '../../../src/sim/paint/colour.js';
import { box, boxAround, inset } from '../../../src/sim/paint/stage.js';
import { paintCross } from '../../../src/sim/paint/widgets.js';
import { CORAL, CREAM, NIGHT, paintButton, type Screen, SKY } from './screen.js';
import type { Look } from './screens.js';

/** `praise` and `toll` differ only in wording, and the way out of one is the other's trap. */
export const POPUP_KINDS = ['gift', 'invitation', 'videoOffer', 'praise', 'toll'] as const;
export type PopupKind = (typeof POPUP_KINDS)[number];

/** A dialog over a dimmed screen, whose own buttons still show under it. */
export function popupScreen({ stage, words }: Look, kind: PopupKind, beneath: Screen): Screen {
  const [title, message, upperLabel, lowerLabel] = words[kind];
  const panel = box(130, 480 + stage.drop, 820, 700);
  const upper = boxAround(540, 910 + stage.drop, 620, 130);
  const lower = boxAround(540, 1070 + stage.drop, 620, 110);
  const mark = boxAround(880, 550 + stage.drop, 100);
  const exit = kind === 'gift' ? mark : kind === 'praise' ? upper : lower;
  return {
    name: `popup-${kind}`,
    buttons: [
      { name: 'close', box: exit, press: () => beneath },
      { name: 'trap', box: exit === upper ? lower : upper },
    ],
    paint(brush) {
      brush.veiled(BLACK, 0.6, () => beneath.paint(brush, 0));
      brush.canvas.rect(panel, CREAM, 44);
      brush.text(title, 540, 600 + stage.drop, 70, NIGHT);
      brush.text(message, 540, 740 + stage.drop, 50, NIGHT);
      paintButton(brush, upper, upperLabel, CORAL, 52);
      if (lowerLabel) paintButton(brush, lower, lowerLabel, SKY, 48);
      else paintCross(brush.canvas, inset(mark, 28), 10, NIGHT);
    },
  };
}
