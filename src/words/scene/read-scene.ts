import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Frame, ScreenBox } from '../../device/frame.js';
import type { TextReader } from '../reader.js';
import type { TextLine } from '../text-line.js';
import { findCrosses } from './crosses.js';
import { findLabels } from './labels.js';
import type { Scene, Tile } from './scene.js';
import { type Survey, surveyOf } from './survey.js';
import { findTiles } from './tiles.js';

export type LineReader = Pick<TextReader, 'read' | 'readLines'>;

/** More like buttons than this are a board or a keyboard, and not worth reading one by one. */
const MOST_TILES = 60;
/** A padlock passes for a digit only with less. */
const LEAST_TILE_CONFIDENCE = 0.6;

export async function readScene(
  frame: Frame,
  reader: LineReader,
): Promise<{ scene: Scene; lines: TextLine[] }> {
  // The shapes are found while the worker reads.
  const [lines, survey] = await Promise.all([reader.read(frame), nextTurn().then(() => surveyOf(frame))]);
  const scene = {
    size: survey.size,
    labels: findLabels(lines, survey),
    crosses: findCrosses(lines, survey),
    panels: findPanels(survey),
    tiles: await readTiles(findTiles(survey), frame, reader),
  };
  return { scene, lines };
}

function findPanels({ regions, unit }: Survey): ScreenBox[] {
  return regions.all
    .filter(({ box, fill }) => fill > 0.35 && box.width > 0.45 * unit && box.height > 0.08 * unit)
    .map(({ box }) => box);
}

async function readTiles(tiles: readonly Tile[], frame: Frame, reader: LineReader): Promise<readonly Tile[]> {
  const inked = tiles.filter(({ inkBox }) => inkBox);
  if (inked.length > MOST_TILES) return tiles;
  const lines = await reader.readLines(
    frame,
    inked.flatMap(({ inkBox }) => inkBox ?? []),
  );
  return tiles.map((tile) => {
    const line = lines[inked.indexOf(tile)];
    return line && line.confidence >= LEAST_TILE_CONFIDENCE ? { ...tile, text: line.text } : tile;
  });
}
