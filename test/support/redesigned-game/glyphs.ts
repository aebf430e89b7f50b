import { createRequire } from 'node:module';
import { type Font, openSync } from 'fontkit';

/** How much of each pixel a line of text covers, from 0 to 1. */
export interface Mask {
  readonly width: number;
  readonly height: number;
  readonly cover: Float32Array;
}

type Edge = readonly [x0: number, y0: number, x1: number, y1: number];

/** In ems. */
const LINE_HEIGHT = 1.3;
const BASELINE = 1.03;
const CURVE_STEPS = 5;
const SUBROWS = 4;

const fonts = ['latin', 'chinese-simplified'].map((subset) => {
  const file = `@fontsource/noto-sans-sc/files/noto-sans-sc-${subset}-700-normal.woff`;
  return openSync(createRequire(import.meta.url).resolve(file)) as Font;
});
const glyphs = new Map<string, { edges: Edge[]; advance: number }>();
const masks = new Map<string, Mask>();

/** A character's outline as straight edges, in ems from the line's top left. */
function glyphOf(character: string): { edges: Edge[]; advance: number } {
  const known = glyphs.get(character);
  if (known) return known;
  const code = character.codePointAt(0) ?? 0;
  const font = fonts.find((each) => each.hasGlyphForCodePoint(code));
  if (!font) throw new RangeError(`the font has no ${character}`);
  const { path, advanceWidth } = font.glyphForCodePoint(code);
  const em = font.unitsPerEm;
  const edges: Edge[] = [];
  let [start, pen] = [
    [0, 0],
    [0, 0],
  ];
  const lineTo = (to: number[]): void => {
    edges.push([pen[0] / em, BASELINE - pen[1] / em, to[0] / em, BASELINE - to[1] / em]);
    pen = to;
  };
  for (const { command, args } of path.commands) {
    if (command === 'moveTo') [start, pen] = [args, args];
    else if (command === 'closePath') lineTo(start);
    else {
      const controls = [...pen, ...args];
      for (let step = 1; step <= CURVE_STEPS; step++) lineTo(alongCurve(controls, step / CURVE_STEPS));
    }
  }
  const glyph = { edges, advance: advanceWidth / em };
  glyphs.set(character, glyph);
  return glyph;
}

/** De Casteljau's rule, on alternating x and y. */
function alongCurve(controls: number[], t: number): number[] {
  if (controls.length === 2) return controls;
  return alongCurve(
    controls.slice(2).map((value, i) => controls[i] + (value - controls[i]) * t),
    t,
  );
}

export function maskOf(text: string, sizePx: number): Mask {
  const key = `${sizePx} ${text}`;
  const mask = masks.get(key) ?? rasterise(text, sizePx);
  // Every level has a new title, so a long run would otherwise keep them all.
  if (masks.size > 200) masks.clear();
  masks.set(key, mask);
  return mask;
}

function rasterise(text: string, sizePx: number): Mask {
  const height = Math.ceil(LINE_HEIGHT * sizePx);
  const crossings = Array.from({ length: height * SUBROWS }, (): { x: number; turn: number }[] => []);
  let penX = 0;
  for (const { edges, advance } of [...text].map(glyphOf)) {
    for (const [x0, y0, x1, y1] of edges) {
      const [from, to] = [y0 * sizePx * SUBROWS, y1 * sizePx * SUBROWS];
      for (let row = Math.ceil(Math.min(from, to)); row < Math.max(from, to); row++) {
        crossings[row]?.push({
          x: (penX + x0 + ((x1 - x0) * (row - from)) / (to - from)) * sizePx,
          turn: Math.sign(to - from),
        });
      }
    }
    penX += advance;
  }
  const width = Math.ceil(penX * sizePx);
  const cover = new Float32Array(width * height);
  crossings.forEach((row, subrow) => {
    let winding = 0;
    row
      .sort((a, b) => a.x - b.x)
      .forEach(({ x: from, turn }, i) => {
        winding += turn;
        const to = winding === 0 ? from : (row[i + 1]?.x ?? from);
        for (let x = Math.max(0, Math.floor(from)); x < Math.min(width, to); x++) {
          cover[Math.floor(subrow / SUBROWS) * width + x] +=
            (Math.min(to, x + 1) - Math.max(from, x)) / SUBROWS;
        }
      });
  });
  return { width, height, cover };
}
