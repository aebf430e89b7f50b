import sharp from 'sharp';
import type { Frame, ScreenBox } from '../../src/device/frame.js';
import { frameFromSharp } from '../../src/image/load-sharp.js';
import { type Level, randomLevel } from './level.js';
import { colourUnlike, type Look, randomColour, randomLook } from './look.js';
import { centreOf, type Placement, paintBoard, pathThrough } from './paint-board.js';
import type { Random } from './random.js';
import { BLACK, disc, gradient, numeral, rect, stroke, WHITE } from './svg.js';

/** A level in a made-up game on a made-up phone. */
export interface Scene {
  readonly width: number;
  readonly height: number;
  readonly level: Level;
  readonly look: Look;
  readonly placement: Placement;
  /** SVG for what lies behind the board, on its tiles and over it. */
  readonly behind: string;
  readonly hint: string;
  readonly over: string;
  /** What was chosen, for the report of a failure. */
  readonly notes: readonly string[];
}

export function boardBox({
  level,
  placement: { left, top, pitch },
}: Pick<Scene, 'level' | 'placement'>): ScreenBox {
  return { left, top, width: level.columns * pitch, height: level.rows * pitch };
}

/** `fresh` allows what only an untouched level shows: a hint line, a pale cat. */
export function randomScene(random: Random, fresh: boolean, widest = 2200): Scene {
  const level = randomLevel(random);
  const chosen = randomLook(random, fresh);
  const landscape = random.chance(0.07) && widest >= 1280;
  const width = landscape
    ? random.pick([1280, 1920])
    : Math.min(
        widest,
        random.pick([270, 360, 480, 540, 720, 720, 1080, 1080, 1440, random.whole(270, 2200)]),
      );
  const height = Math.round(
    width * (landscape ? 9 / 16 : random.between(width > 1500 ? 1.1 : 1.5, width > 1500 ? 1.4 : 2.3)),
  );
  const gameWidth = landscape ? (height * 9) / 16 : width;
  const gameLeft = (width - gameWidth) / 2;
  const pitch = Math.min(
    gameWidth / 4.8,
    (gameWidth * random.between(0.84, 0.98)) / level.columns,
    (height * 0.6) / level.rows,
  );
  // Tiles with less than a pixel and a half between them are one slab.
  const look = { ...chosen, tileShare: Math.min(chosen.tileShare, 1 - 1.5 / pitch) };
  const placement = {
    left: (width - level.columns * pitch) / 2,
    top: height * random.between(0.47, 0.52) - (level.rows * pitch) / 2,
    pitch,
  };
  const box = boardBox({ level, placement });
  const notes = [
    `${width}×${height}`,
    `pitch ${pitch.toFixed(0)}`,
    `share ${look.tileShare.toFixed(2)}`,
    look.start,
    look.finish,
  ];
  const maybe = (name: string, probability: number, paint: () => string): string => {
    if (!random.chance(probability)) return '';
    notes.push(name);
    return paint();
  };
  const padding = pitch * random.pick([(1 - look.tileShare) / 2, 0.2, 0.5]);
  const behind =
    gradient('page', [look.background[0], ...look.background].slice(look.background.length > 1 ? 1 : 0)) +
    rect(0, 0, width, height, [20, 20, 24]) +
    rect(gameLeft, 0, gameWidth, height, 'url(#page)') +
    (look.panel
      ? rect(
          box.left - padding,
          box.top - padding,
          box.width + 2 * padding,
          box.height + 2 * padding,
          look.panel,
          padding,
        )
      : '') +
    furniture(random, gameLeft, gameWidth, height) +
    maybe('banner', 0.3, () => banner(random, gameLeft, gameWidth, height));
  const hint = maybe('hint', fresh ? 0.12 : 0, () =>
    stroke(
      pathThrough(placement, level.path.slice(0, random.whole(3, level.path.length))),
      colourUnlike(random, [look.tile], 50),
      // Without a cat, anything wider than a hairline is the player's line.
      pitch * random.between(0.03, 0.1) * (look.start === 'cat' ? 1 : 0.2),
    ),
  );
  const over =
    maybe('badge', 0.12, () => badge(random, box, pitch, gameLeft, level.columns)) +
    maybe('notification', 0.1, () => notification(random, box, gameLeft, gameWidth)) +
    maybe('floating button', 0.1, () => {
      const { x, y } = centreOf(placement, [random.whole(0, level.rows - 1), level.columns - 1]);
      const at = [x + pitch * random.between(0.45, 0.8), y + pitch * random.between(-0.5, 0.5)] as const;
      return disc(...at, pitch * 0.36, randomColour(random)) + disc(...at, pitch * 0.18, WHITE);
    });
  return { width, height, level, look, placement, behind, hint, over, notes };
}

/** A notch, a title and a row of buttons. */
function furniture(random: Random, left: number, width: number, height: number): string {
  const size = Math.min(width * 0.13, height * 0.065);
  const radius = size * random.pick([0.15, 0.5]);
  const buttons = [0.2, 0.4, 0.6, 0.8].map((share) => {
    const x = left + width * share;
    return (
      rect(x - size / 2, height * 0.845, size, size, randomColour(random), radius) +
      numeral(x, height * 0.845 + size / 2, size * 0.5, WHITE)
    );
  });
  const title = [0.44, 0.5, 0.56].map((share) =>
    numeral(left + width * share, height * 0.08, size * 0.5, [110, 110, 110]),
  );
  return (
    rect(left + width * 0.35, -size, width * 0.3, size * 1.4, BLACK, size / 4) +
    disc(left + size, height * 0.07, size / 2, randomColour(random)) +
    buttons.join('') +
    title.join('')
  );
}

function banner(random: Random, left: number, width: number, height: number): string {
  const icon = height * 0.05;
  const colour = randomColour(random);
  const icons = [0, 1, 2, 3].map((index) =>
    rect(
      left + icon * (0.5 + index * 1.2),
      height * 0.935,
      icon,
      icon,
      index === 2 ? randomColour(random) : colour,
      icon / 6,
    ),
  );
  return rect(left, height * 0.92, width, height * 0.08, randomColour(random)) + icons.join('');
}

/** The friend badge, reaching over the top of the first cell. */
function badge(random: Random, box: ScreenBox, pitch: number, left: number, columns: number): string {
  const bottom = box.top + pitch * random.between(0.05, 0.35);
  const x = box.left + pitch * random.between(0.5, 0.9) * (columns < 4 ? 0.3 : 1);
  const radius = pitch * 0.44;
  return (
    rect(left, bottom - 2 * radius, x - left, 2 * radius, [223, 223, 223]) +
    disc(x, bottom - radius, radius, randomColour(random))
  );
}

/** A heads-up notification above the board, whose shadow falls on it. */
function notification(random: Random, box: ScreenBox, left: number, width: number): string {
  const bottom = box.top * random.between(0.6, 0.85);
  const depth = box.top - bottom + width * random.between(0.05, 0.2);
  return (
    gradient('shadow', [BLACK, BLACK], [0.25, 0]) +
    rect(left, bottom, width, depth, 'url(#shadow)') +
    rect(left + 4, 4, width - 8, bottom - 4, WHITE, width / 40)
  );
}

export async function paintScene(scene: Scene, drawn: number, onTop = ''): Promise<Frame> {
  const { width, height, level, look, placement, behind, hint, over } = scene;
  return paintSvg(width, height, behind + paintBoard(level, look, placement, drawn, hint) + over + onTop);
}

export async function paintSvg(width: number, height: number, shapes: string): Promise<Frame> {
  return frameFromSharp(
    sharp(
      Buffer.from(
        `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`,
      ),
    ),
  );
}
