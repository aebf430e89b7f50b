import type { Dice } from './dice.js';

export type PageKind = 'light' | 'dark' | 'gradient';

/** CSS colours. `background` may be a gradient. */
export interface Palette {
  readonly background: string;
  readonly panel: string;
  readonly text: string;
  readonly tile: string;
  readonly rule: string;
  readonly block: string;
  /** Crosses and hatching. */
  readonly holeMark: string;
  readonly start: string;
  readonly goal: string;
  readonly line: string;
  readonly letter: string;
  readonly button: string;
}

const hsl = (hue: number, saturation: number, lightness: number) =>
  `hsl(${Math.round(hue) % 360} ${Math.round(saturation)}% ${Math.round(lightness)}%)`;

/** `outlined` tiles have an edge of their own and drawn holes beside them, so they may be as white as the page. */
function surfaces(dice: Dice, page: PageKind, hue: number, outlined: boolean) {
  const tint = dice.pick([0, dice.between(8, 22), dice.between(20, 45)]);
  if (page === 'dark') {
    const ground = dice.between(9, 19);
    const paleTiles = dice.chance(0.35);
    return {
      background: hsl(hue, tint * 1.4, ground),
      panel: hsl(hue, tint * 1.4, ground + 6),
      text: hsl(hue, 10, 92),
      tile: hsl(hue, tint / 2, paleTiles ? dice.between(72, 92) : ground + dice.between(20, 30)),
      rule: hsl(hue, tint / 2, paleTiles ? 35 : dice.pick([ground + 3, 68])),
      block: hsl(hue, tint / 2, dice.between(0, 3)),
      holeMark: hsl(hue, tint / 2, paleTiles ? 48 : 66),
      letter: paleTiles ? '#222' : '#fff',
    };
  }
  const inks = {
    text: hsl(hue, tint, dice.between(8, 25)),
    rule: hsl(hue, tint / 2, dice.pick([5, 35, 58])),
    block: hsl(hue, tint / 2, dice.between(12, 38)),
    holeMark: hsl(hue, tint / 2, dice.between(25, 45)),
    letter: '#222',
  };
  if (page === 'gradient') {
    const stop = (turn: number) => hsl(hue + turn, dice.between(45, 75), dice.between(60, 74));
    const stops = `${stop(0)}, ${stop(dice.between(35, 130))}`;
    return {
      ...inks,
      background: `linear-gradient(${dice.pick([180, 180, 135, 160])}deg, ${stops})`,
      panel: 'rgb(0 0 0 / 10%)',
      tile: hsl(dice.pick([35, hue]), dice.between(0, 90), dice.between(90, 99)),
    };
  }
  return {
    ...inks,
    background: hsl(hue, tint * 1.5, dice.between(93, 100)),
    panel: dice.pick(['#fff', hsl(hue, tint, 92)]),
    tile: outlined && dice.chance(0.7) ? '#fff' : hsl(hue, tint * 1.3, dice.between(74, 84)),
  };
}

export function drawPalette(dice: Dice, page: PageKind, outlined: boolean): Palette {
  const hue = dice.between(0, 360);
  // A marked tile must not pass for a gap through which a gradient shows.
  const lightness = () => (page === 'gradient' ? dice.between(36, 48) : dice.between(44, 60));
  // Yellow, green and cyan are so bright that a white letter would vanish on them.
  const glare = (accentHue: number) => ((accentHue + 320) % 360 < 150 ? 0.8 : 1);
  const accent = (accentHue: number) => hsl(accentHue, dice.between(62, 95), lightness() * glare(accentHue));
  const startHue = dice.between(0, 360);
  const start = accent(startHue);
  const goal = accent(startHue + dice.between(120, 200));
  const line = dice.pick([
    start,
    start,
    hsl(startHue, 80, 64 * glare(startHue)),
    accent(startHue - dice.between(40, 80)),
  ]);
  return {
    ...surfaces(dice, page, hue, outlined),
    start,
    goal,
    line,
    button: hsl(dice.between(0, 360), 60, 42),
  };
}
