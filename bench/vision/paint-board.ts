import type { Rgb, ScreenPoint } from '../../src/device/frame.js';
import type { Cell } from '../../src/puzzle/board.js';
import type { Level } from './level.js';
import type { Look } from './look.js';
import { BLACK, css, disc, gradient, mix, rect, stroke, WHITE } from './svg.js';

/** The board's top left corner, half a gap outside its first tile, and its pitch, in pixels. */
export interface Placement {
  readonly left: number;
  readonly top: number;
  readonly pitch: number;
}

export function centreOf({ left, top, pitch }: Placement, [row, column]: Cell): ScreenPoint {
  return { x: left + (column + 0.5) * pitch, y: top + (row + 0.5) * pitch };
}

export function pathThrough(placement: Placement, cells: readonly Cell[]): string {
  return `M${cells.map((cell) => Object.values(centreOf(placement, cell)).join(' ')).join('L')}`;
}

/** The tiles, with `under` on them, and over that the first `drawn` cells of the solution as a line. */
export function paintBoard(
  level: Level,
  look: Look,
  placement: Placement,
  drawn: number,
  under = '',
): string {
  const side = placement.pitch * look.tileShare;
  // Shapes are drawn on a tile of side 1 about (0, 0), facing down.
  const on = (cell: Cell, shape: string, from = cell, to = cell): string => {
    const { x, y } = centreOf(placement, cell);
    const degrees = (Math.atan2(from[1] - to[1], to[0] - from[0]) * 180) / Math.PI;
    return `<g transform="translate(${x} ${y}) rotate(${degrees}) scale(${side})">${shape}</g>`;
  };
  const line = level.path.slice(0, drawn);
  const [start, second = start] = line;
  const [head, neck = head] = line.toReversed();
  const shapes = [
    gradient('tile', [mix(look.tile, WHITE, 0.04), mix(look.tile, BLACK, 0.03)]),
    ...level.path.map((cell) => on(cell, tile(look))),
    under,
  ];
  const lineColour = look.start === 'cat' ? look.accent : look.line;
  if (look.lineWidth === 1) {
    shapes.push(...line.map((cell) => on(cell, square(1, lineColour, look.radius))));
    shapes.push(
      ...line
        .slice(1)
        .map((cell, index) =>
          on(line[index], rect(-0.5, 0, 1, 1 / look.tileShare, lineColour), line[index], cell),
        ),
    );
  } else if (drawn > 1) {
    shapes.push(
      stroke(
        pathThrough(placement, line),
        lineColour,
        side * look.lineWidth,
        look.lineWidth > 0.7 && look.radius < 0.3 ? 'square' : 'round',
      ),
    );
  }
  if (look.start === 'cat')
    shapes.push(
      on(start, stroke('M0 -.48V-.66Q0 -.76 -.1 -.77', look.accent, 0.11), start, second),
      on(head, face(look), neck, head),
    );
  else shapes.push(on(start, (drawn === 1 ? tile(look) : '') + marker(look)));
  return shapes.join('');
}

function square(side: number, fill: Rgb | string, radius: number, more = ''): string {
  return rect(-side / 2, -side / 2, side, side, fill, radius * side, more);
}

function tile({ tile: colour, radius, finish }: Look): string {
  const edge = mix(colour, BLACK, 0.25);
  switch (finish) {
    case 'flat':
      return square(1, colour, radius);
    case 'bordered':
      return square(1, edge, radius) + square(0.94, colour, radius);
    case 'shaded':
      return square(1, 'url(#tile)', radius);
    case 'raised':
      return square(1, edge, radius) + rect(-0.5, -0.5, 1, 0.95, colour, radius);
  }
}

function marker({ start, accent, radius }: Look): string {
  if (start === 'inset') return square(0.8, accent, radius);
  if (start === 'ring') return square(0.8, 'none', radius, `stroke="${css(accent)}" stroke-width=".14"`);
  return square(1, accent, radius) + (start === 'dot' ? disc(0, 0, 0.3, mix(accent, BLACK, 0.3)) : '');
}

function face({ accent, face: colour, radius }: Look): string {
  const outline = `stroke="${css(mix(accent, BLACK, 0.1))}" stroke-width=".025"`;
  const dark: Rgb = [40, 35, 35];
  return [
    ...[-1, 1].map((flank) => rect(flank * 0.18 - 0.07, 0.4, 0.14, 0.25, colour, 0.07, outline)),
    rect(-0.48, 0.03, 0.96, 0.46, colour, Math.max(0.1, radius * 0.6), outline),
    ...[-1, 1].map((flank) => disc(flank * 0.29, 0.24, 0.08, dark)),
    stroke('M-.08 .28Q-.04 .35 0 .28Q.04 .35 .08 .28', dark, 0.02),
  ].join('');
}
