import type { Frame, ScreenPoint } from '../device/frame.js';
import { isTile, sameCell } from '../puzzle/board.js';
import type { BoardLook } from './board-look.js';
import { cellsIn } from './cells/grid.js';
import { lookOfFace } from './cells/looks.js';
import { Sampler } from './cells/sampler.js';
import { Survey } from './cells/survey.js';
import { guessLattices, passesOver } from './lattice/guess-lattices.js';

import { cellAt, rebased } from './lattice.js';
import { pictureOf } from './picture.js';
import { readLattice } from './read-lattice.js';
import type { BoardFound } from './reading.js';
import { sortedBy } from './statistics.js';

/** Anywhere on a bare tile, on a drawn hole if the game has any, and on the start. */
export interface LookPoints {
  readonly tile: ScreenPoint;
  readonly hole?: ScreenPoint;
  readonly start: ScreenPoint;
}

/** The look under which the frame reads as the user says, or undefined if there is none. */
export function learnLook(frame: Frame, points: LookPoints): BoardLook | undefined {
  const picture = pictureOf(frame);

  for (const pass of passesOver(picture)) {
    for (const guess of guessLattices(pass, () => true)) {
      const sampler = new Sampler(picture, guess.lattice);
      const inFrame = rebased(guess.lattice, [0, 0], picture.scale);
      const lookAt = (point: ScreenPoint): BoardLook['tile'] =>
        lookOfFace(sampler.face(cellAt(inFrame, point)));
      const look = {
        tile: lookAt(points.tile),
        start: lookAt(points.start),
        ...(points.hole && { hole: lookAt(points.hole) }),
      };
      const { reading } = readLattice(picture, guess, look);
      if (reading.kind === 'board' && agrees(reading, points)) return { ...lookOf(frame, reading), ...look };
    }
  }
  return undefined;
}

function agrees({ board, lattice }: BoardFound, { tile, hole, start }: LookPoints): boolean {
  const isOnTile = (point: ScreenPoint): boolean => isTile(board, cellAt(lattice, point));
  return sameCell(cellAt(lattice, start), board.start) && isOnTile(tile) && !(hole && isOnTile(hole));
}

/**
 * The look of a board that was read from this frame, best a fresh one. The board is taken at its word:
 * if its ends were unsure, put them the right way round first.
 */
export function lookOf(
  frame: Frame,
  { board, lattice, drawn }: Pick<BoardFound, 'board' | 'lattice' | 'drawn'>,
): BoardLook {
  const picture = pictureOf(frame);
  const sampler = new Sampler(picture, rebased(lattice, [0, 0], 1 / picture.scale));
  const cells = cellsIn({ top: 0, left: 0, bottom: board.rows - 1, right: board.columns - 1 });
  const marked = [board.start, ...drawn, ...(board.end ? [board.end] : [])];
  const free = cells.filter((cell) => isTile(board, cell) && !marked.some((other) => sameCell(cell, other)));
  const tiles = sortedBy(
    (free.length > 0 ? free : marked).map((cell) => sampler.face(cell)),
    (face) => lookOfFace(face).pattern,
  );
  const survey = new Survey(sampler, tiles);
  const hole = cells.find((cell) => !isTile(board, cell) && survey.view(cell).kind === 'figure');
  return {
    tile: lookOfFace(tiles[0]),
    start: lookOfFace(sampler.face(board.start)),
    ...(hole && { hole: lookOfFace(sampler.face(hole)) }),
    ...(board.end && { goal: lookOfFace(sampler.face(board.end)) }),
  };
}
