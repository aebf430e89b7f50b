import { Dice } from './dice.js';
import { drawPalette, type PageKind, type Palette } from './palette.js';

export interface Look {
  readonly page: PageKind;
  readonly tiles: 'gapped' | 'ruled' | 'touching' | 'oblong' | 'dots';
  readonly holes: 'blank' | 'block' | 'cross' | 'hatch';
  readonly place: 'high' | 'middle' | 'low';
  readonly start: 'colour' | 'disc' | 'letter';
  readonly goal: 'none' | 'colour' | 'G' | 'E';
  readonly line: 'band' | 'recoloured' | 'thin';
  readonly language: 'en' | 'zh';
  /** Whether a letter stands on a coloured tile, or on a plain one. */
  readonly lettersColoured: boolean;
  /** Whether crosses and hatching lie on a tile's face, or on the bare page. */
  readonly holesBacked: boolean;
  readonly headMarked: boolean;
  readonly outlined: boolean;
  readonly shadowed: boolean;
  readonly panel: boolean;
  readonly counter: boolean;
  readonly instructions: boolean;
  readonly buttons: 'plain' | 'filled' | 'pill' | 'icon';
  readonly buttonsAt: 'above' | 'below' | 'bottom';
  /** Buttons that a bot has no business pressing. */
  readonly extraButtons: readonly ('hint' | 'menu' | 'share')[];
  readonly font: 'sans-serif' | 'serif' | 'monospace';
  /** A cell's width over its height. */
  readonly aspect: number;
  /** These three are shares of a cell's shorter side. */
  readonly gap: number;
  readonly corner: number;
  readonly lineWidth: number;
  /** These three are CSS pixels, of which the page is 360 wide. */
  readonly ruleWidth: number;
  readonly largestCell: number;
  readonly margin: number;
  readonly palette: Palette;
}

export function drawLook(seed: number, overrides: Partial<Look> = {}): Look {
  const dice = new Dice(seed, 1);
  const choose = <Key extends keyof Look>(key: Key, choices: Look[Key][]): Look[Key] => {
    const drawn = dice.pick(choices);
    return overrides[key] ?? drawn;
  };
  const page = choose('page', ['light', 'light', 'dark', 'dark', 'gradient']);
  const tiles = choose('tiles', [
    'gapped',
    'gapped',
    'gapped',
    'ruled',
    'ruled',
    'touching',
    'oblong',
    'dots',
  ]);
  const holes = choose('holes', ['blank', 'blank', 'blank', 'blank', 'block', 'block', 'cross', 'hatch']);
  const line = choose('line', ['band', 'recoloured', 'thin']);
  const outlined = choose('outlined', [true, false, false, false]) || tiles === 'ruled';
  const gaps = { ruled: [0, 0], touching: [0, 0], dots: [0.4, 0.62] }[tiles] ?? [0.05, 0.18];
  const corners = { ruled: [0], touching: [0.18, 0.24, 0.3] }[tiles] ?? [0, 0.06, 0.12, 0.2];
  return {
    page,
    tiles,
    holes,
    line,
    outlined,
    place: choose('place', ['high', 'middle', 'middle', 'low']),
    start: choose('start', ['colour', 'colour', 'disc', 'letter']),
    goal: choose('goal', ['colour', 'colour', 'G', 'E', ...Array(12).fill('none')]),
    language: choose('language', ['en', 'zh']),
    lettersColoured: dice.chance(0.7) || tiles === 'dots',
    holesBacked: dice.chance(0.5) && tiles !== 'dots',
    headMarked: dice.chance(0.5),
    shadowed: dice.chance(0.25) && gaps[0] > 0,
    panel: dice.chance(0.3),
    counter: dice.chance(0.6),
    instructions: dice.chance(0.4),
    buttons: choose('buttons', ['plain', 'filled', 'pill', 'icon']),
    buttonsAt: choose('buttonsAt', ['above', 'below', 'below', 'bottom']),
    extraButtons: (['hint', 'menu', 'share'] as const).filter(() => dice.chance(0.4)),
    font: choose('font', ['sans-serif', 'sans-serif', 'sans-serif', 'serif', 'monospace']),
    aspect: dice.pick([dice.between(0.68, 0.84), dice.between(1.2, 1.5)]) ** Number(tiles === 'oblong'),
    gap: dice.between(gaps[0], gaps[1]),
    corner: dice.pick(corners),
    lineWidth: line === 'thin' ? dice.between(0.05, 0.12) : dice.between(0.3, tiles === 'dots' ? 0.4 : 0.7),
    ruleWidth: dice.pick([1, 1, 2, 3]),
    largestCell: dice.integer(46, 92),
    margin: dice.integer(10, 36),
    palette: drawPalette(dice, page, outlined && holes !== 'blank'),
    ...overrides,
  };
}

/** With no letter on either, nothing in a fresh board says which end is the start. */
export function hasAmbiguousEnds({ start, goal }: Look): boolean {
  return goal === 'colour' && start !== 'letter';
}

export function describeLook({ page, tiles, holes, place, start, goal, line, panel }: Look): string {
  const board = `${tiles} tiles, ${holes} holes, ${place}${panel ? ' on a panel' : ''}`;
  return `${page} page, ${board}, start ${start}, goal ${goal}, ${line} line`;
}
