import type { Rgb } from '../../src/device/frame.js';
import type { Random } from './random.js';
import { BLACK, mix, WHITE } from './svg.js';

/** One made-up game's appearance. Lengths are shares of a tile's side, except `tileShare`. */
export interface Look {
  /** From the top of the screen to its bottom. */
  readonly background: readonly Rgb[];
  readonly panel?: Rgb;
  readonly tile: Rgb;
  readonly tileShare: number;
  readonly radius: number;
  readonly finish: 'flat' | 'bordered' | 'shaded' | 'raised';
  readonly start: 'cat' | 'flat' | 'inset' | 'ring' | 'dot';
  /** Of the start; a cat is its own line. */
  readonly accent: Rgb;
  readonly face: Rgb;
  readonly line: Rgb;
  readonly lineWidth: number;
}

export function randomColour(random: Random, lowest = 0, highest = 255): Rgb {
  return [random.whole(lowest, highest), random.whole(lowest, highest), random.whole(lowest, highest)];
}

function difference(a: Rgb, b: Rgb): number {
  return Math.max(...a.map((value, index) => Math.abs(value - b[index])));
}

/** Differs from each of `others` in brightness as well, as anything meant to be seen does. */
export function colourUnlike(random: Random, others: readonly Rgb[], least: number): Rgb {
  const luma = ([red, green, blue]: Rgb): number => 0.3 * red + 0.59 * green + 0.11 * blue;
  for (let slack = 1; ; slack *= 0.995) {
    const colour = randomColour(random);
    if (
      others.every(
        (other) =>
          difference(colour, other) >= least * slack &&
          Math.abs(luma(colour) - luma(other)) >= (least * slack) / 3,
      )
    )
      return colour;
  }
}

function randomPalette(random: Random): Pick<Look, 'background' | 'tile' | 'panel'> {
  switch (random.pick(['original', 'light', 'dark', 'gradient', 'faint', 'panel'] as const)) {
    case 'original':
      return {
        background: [[249, 249, 249]],
        tile: random.pick<Rgb>([
          [209, 209, 209],
          [231, 231, 231],
        ]),
      };
    case 'light': {
      const page = randomColour(random, 225);
      return { background: [page], tile: mix(page, randomColour(random, 0, 150), random.between(0.25, 0.8)) };
    }
    case 'dark': {
      const page = randomColour(random, 0, 60);
      return { background: [page], tile: mix(page, randomColour(random, 150), random.between(0.25, 1)) };
    }
    case 'gradient': {
      const background = Array.from({ length: random.whole(2, 3) }, () => randomColour(random, 80, 200));
      return {
        background,
        tile: random.chance(0.7) ? randomColour(random, 230) : randomColour(random, 10, 45),
      };
    }
    case 'faint': {
      const page = randomColour(random, 40, 220);
      const step = random.pick([-1, 1]) * random.between(16, 28);
      return { background: [page], tile: [page[0] + step, page[1] + step, page[2] + step] };
    }
    case 'panel': {
      const panel = randomColour(random, 60, 200);
      return {
        background: [randomColour(random, 230)],
        panel,
        tile: mix(panel, WHITE, random.between(0.4, 1)),
      };
    }
  }
}

/** `paleCats` allows a cat of nearly the tile's colour. */
export function randomLook(random: Random, paleCats: boolean): Look {
  const palette = randomPalette(random);
  const start = random.pick(['cat', 'cat', 'cat', 'flat', 'inset', 'ring', 'dot'] as const);
  const vivid = colourUnlike(
    random,
    [palette.tile, palette.panel ?? palette.tile, ...palette.background],
    60,
  );
  const pale = random.pick<Rgb>([mix(palette.tile, vivid, 0.08), [150, 150, 150]]);
  const accent = start === 'cat' && paleCats && random.chance(0.25) ? pale : vivid;
  return {
    ...palette,
    tileShare: random.pick([0.89, random.between(0.72, 0.93), random.between(0.9, 0.97)]),
    radius: random.pick([0, 0.08, 0.2, 0.2, random.between(0, 0.5)]),
    finish: random.pick(['flat', 'flat', 'flat', 'flat', 'bordered', 'shaded', 'raised'] as const),
    start,
    accent,
    face: random.pick([WHITE, mix(accent, WHITE, 0.35), mix(accent, BLACK, 0.15)]),
    line: colourUnlike(
      random,
      [accent, palette.tile, palette.panel ?? palette.tile, ...palette.background],
      50,
    ),
    lineWidth: start === 'cat' ? 1 : random.pick([1, 0.8, random.between(0.3, 0.6)]),
  };
}
