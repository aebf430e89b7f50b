import { expect, it } from 'vitest';
import { boxContains } from '../../src/device/frame.js';
import { deriveRule } from '../../src/profiles/derive-rule.js';
import { ScreenMatcher } from '../../src/profiles/match-screen.js';
import { box, boxAround, Stage } from '../../src/sim/paint/stage.js';
import { shippedGames } from '../support/games.js';
import { Brush } from '../support/redesigned-game/brush.js';

const [{ profile }] = shippedGames();
const ANCHORS = { top: 0, middle: 0.5, bottom: 1 };

/** A band at the top, a centred card, and two like buttons that keep to `anchor`. The lower one is meant. */
function screen(height: number, anchor: keyof typeof ANCHORS, cardColour = 0xfff4dc) {
  const stage = new Stage({ width: 540, height: height / 2 });
  const { canvas, frame } = new Brush(stage);
  const y = { top: 500, middle: 1400, bottom: 1700 }[anchor] + (height - 1920) * ANCHORS[anchor];
  const meant = boxAround(540, y, 400, 110);
  canvas.clear(0x203050);
  canvas.rect(box(0, 0, 1080, 200), 0xb03060);
  canvas.rect(box(0, 710 + stage.drop, 1080, 200), cardColour);
  for (const button of [boxAround(540, y - 170, 400, 110), meant]) canvas.rect(button, 0x30b050, 30);
  const find = (rule) => new ScreenMatcher(frame).find(profile, rule);
  return {
    teach: () =>
      deriveRule(frame, stage.toDisplay({ x: 540, y }), { name: 'taught', action: 'close', won: false }),
    find,
    pressesMeant: (rule) => Boolean(find(rule)) && boxContains(meant, stage.fromDisplay(find(rule).point)),
  };
}

it.each(['top', 'middle', 'bottom'] as const)(
  'holds between 16:9 and 20:9 for a button that keeps to the %s',
  (anchor) => {
    const [short, tall] = [screen(1920, anchor), screen(2400, anchor)];
    expect([tall.pressesMeant(short.teach()), short.pressesMeant(tall.teach())]).toEqual([true, true]);
  },
);

it('does not take a taller screen with another card for it', () => {
  expect(screen(2400, 'bottom', 0x6040c0).find(screen(1920, 'bottom').teach())).toBeUndefined();
});
