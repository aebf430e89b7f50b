import { Random } from '../random.js';
import type { Canvas } from './canvas.js';
import type { Colour } from './colour.js';

/** Strokes on a grid of 9 by 9 points. Each pair of digits is an x and a y. */
const GLYPHS: Readonly<Record<string, string>> = {
  '0': '305062665838262230',
  '1': '315058',
  '2': '213050622868',
  '3': '2050624466583827',
  '4': '58502666',
  '5': '60302454665828',
  '6': '5032263858665434',
  '7': '206038',
  '8': '4422305062442638586644',
  '9': '5434223050625638',
  S: '61503022665838 3827',
  O: '305072765838161230',
  x: '2368 6328',
  '/': '6028',
  下: '0080 4048 4375',
  一: '0484',
  第: '2001 1031 6041 5081 1272741416868768 4248 4608',
  关: '2032 6052 1272 0585 424508 4588',
};

/** Other characters get strokes made up from their code: as busy as real text, with no font. */
function inventGlyph(character: string): string {
  const random = new Random(character.codePointAt(0) ?? 0);
  const near = (): number => random.integer(0, 2);
  const far = (): number => random.integer(6, 8);
  const across = [0, 3, 6].map((y) => y + near()).map((y) => `${near()}${y}${far()}${y}`);
  const down = [1, 5].map((x) => x + near()).map((x) => `${x}${near()}${x}${far()}`);
  return [...across, ...down, `44${random.pick([0, 8])}8`].join(' ');
}

const strokesByCharacter = new Map<string, number[][]>([[' ', []]]);

function strokesOf(character: string): number[][] {
  const strokes =
    strokesByCharacter.get(character) ??
    (GLYPHS[character] ?? inventGlyph(character))
      .split(' ')
      .map((stroke) => [...stroke].map((digit) => Number(digit) - 4));
  strokesByCharacter.set(character, strokes);
  return strokes;
}

interface Lettering {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly colour: Colour;
  readonly bold?: boolean;
}

/** Writes a line centred on its point. */
export function paintText(canvas: Canvas, text: string, { x, y, size, colour, bold }: Lettering): void {
  const characters = [...text];
  const widthOf = (character: string): number => (character > '~' ? size : size * 0.6);
  let left = x - characters.reduce((sum, character) => sum + widthOf(character), 0) / 2;
  for (const character of characters) {
    canvas.placed({ x: left + widthOf(character) / 2, y, scale: size / 10.5 }, () => {
      for (const points of strokesOf(character)) canvas.line(points, bold ? 1.6 : 0.8, colour);
    });
    left += widthOf(character);
  }
}
