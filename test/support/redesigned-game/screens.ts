import { boxCentre } from '../../../src/device/frame.js';
import type { Round } from '../../../src/sim/game/round.js';
import { WHITE } from '../../../src/sim/paint/colour.js';
import { box, boxAround, inset, type Stage } from '../../../src/sim/paint/stage.js';
import { paintCapsule, paintConfetti } from '../../../src/sim/paint/widgets.js';
import type { Brush } from './brush.js';
import { CORAL, CREAM, fading, NIGHT, paintButton, type Screen, SKY } from './screen.js';
import type { Wording } from './wording.js';

/** The known game's. */
const FADE_MS = 300;
const PULSE_MS = 1200;
const GOLD = 0xffc83d;

export interface Look {
  readonly stage: Stage;
  readonly words: Wording;
}

function paintBackdrop(brush: Brush, title: string): void {
  brush.canvas.clear(NIGHT);
  paintCapsule(brush.canvas, 0x251a3b);
  brush.text(title, 420, 130, 76, CREAM);
}

export function boardScreen({ stage, words }: Look, round: Round, levelsLeft: number): Screen {
  const hint = boxAround(540, stage.height - 150, 300, 120);
  return {
    name: 'board',
    buttons: [{ name: 'hint', box: hint }],
    paint(brush) {
      const { canvas } = brush;
      const { pitch } = round.layout;
      paintBackdrop(brush, words.level(round.number));
      brush.text(words.remaining(levelsLeft), 200, 240, 38, 0xc9b8ee);
      for (const tile of round.tiles) canvas.rect(round.boxOf(tile), CREAM, pitch * 0.12);
      for (const part of round.band()) canvas.rect(part, 0x19b89a, pitch * 0.12);
      canvas.rect(inset(round.boxOf(round.line[round.line.length - 1]), pitch * 0.32), WHITE, pitch * 0.09);
      paintButton(brush, hint, words.hint, SKY, 54);
    },
  };
}

/** A level's result or a chapter's: the way on, above two traps. */
export function resultScreen(
  { stage, words }: Look,
  round: Round,
  name: 'result' | 'chapter-end',
  onward: () => Screen,
): Screen {
  const [heading, label] =
    name === 'result' ? [words.won, words.next] : [words.chapterWon, words.nextChapter];
  const next = boxAround(540, (name === 'result' ? 1290 : 1120) + stage.drop, 520, 150);
  const share = boxAround(300, 1530 + stage.drop, 420, 130);
  const video = boxAround(780, 1530 + stage.drop, 420, 130);
  const screen: Screen = {
    name,
    buttons: [
      { name: 'next', box: next, press: () => fading(screen, FADE_MS, onward) },
      { name: 'share', box: share },
      { name: 'video', box: video },
    ],
    paint(brush, ageMs) {
      paintBackdrop(brush, words.level(round.number));
      brush.canvas.disc(540, 520 + stage.drop, 120, GOLD);
      brush.canvas.line([485, 520 + stage.drop, 528, 565 + stage.drop, 600, 475 + stage.drop], 28, NIGHT);
      paintConfetti(brush.canvas, box(60, 280 + stage.drop, 960, 400), ageMs, 16);
      brush.text(heading, 540, 790 + stage.drop, 92, GOLD);
      brush.text(words.score(round.tiles.length * 37), 540, 930 + stage.drop, 56, CREAM);
      paintButton(brush, next, label, CORAL, 68, 1 + 0.03 * Math.sin((2 * Math.PI * ageMs) / PULSE_MS));
      paintButton(brush, share, words.share, SKY, 52);
      paintButton(brush, video, words.video, CORAL, 52);
    },
  };
  return screen;
}

/** The last row of cleared levels, the current one, and locked ones that show their numbers too. */
export function chooserScreen({ stage, words }: Look, current: number, onward: () => Screen): Screen {
  const first = Math.max(1, current - 5);
  const buttons = Array.from({ length: 16 }, (_, place) => ({
    name: first + place === current ? 'next' : `level-${first + place}`,
    box: boxAround(195 + (place % 4) * 230, 520 + Math.floor(place / 4) * 250 + stage.drop, 180),
    press: first + place === current ? () => fading(screen, FADE_MS, onward) : undefined,
  }));
  const screen: Screen = {
    name: 'chooser',
    buttons,
    paint(brush) {
      paintBackdrop(brush, words.chooser);
      buttons.forEach((button, place) => {
        const level = first + place;
        const { x, y } = boxCentre(button.box);
        brush.canvas.rect(button.box, level < current ? SKY : level === current ? CORAL : 0x5d5670, 28);
        brush.text(String(level), x, y, 68, level > current ? 0xa39db3 : WHITE);
        if (level <= current) return;
        brush.canvas.disc(x + 58, y + 48, 12, 0xa39db3);
        brush.canvas.disc(x + 58, y + 48, 7, 0x5d5670);
        brush.canvas.rect(boxAround(x + 58, y + 62, 32, 24), 0xa39db3, 4);
      });
    },
  };
  return screen;
}

export function finishedScreen({ stage, words }: Look): Screen {
  const [title, ...lines] = words.finished;
  const share = boxAround(540, 1290 + stage.drop, 520, 150);
  return {
    name: 'finished',
    buttons: [{ name: 'share', box: share }],
    paint(brush) {
      paintBackdrop(brush, '');
      brush.text(title, 540, 700 + stage.drop, 92, GOLD);
      for (const [row, line] of lines.entries())
        brush.text(line, 540, 880 + row * 120 + stage.drop, 60, CREAM);
      paintButton(brush, share, words.share, CORAL, 68);
    },
  };
}
