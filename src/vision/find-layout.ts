import { type CellView, STRAY_BACKGROUND } from './cell-view.js';
import { boundsOf, connectedGroups, opposite, SIDES, within } from './cells.js';
import { distance, saturation } from './colour.js';
import { bearsGlyph, figureColour, isSittingCat, placesOn } from './figures.js';
import { doubtExtent } from './hidden-tiles.js';
import { findPieces, runsOn, traceLine } from './joins.js';
import { OTHER, TILE } from './label-samples.js';
import { type Direction, directLine, isHint } from './line-ends.js';
import { startCandidates } from './pick-start.js';
import type { Refusal } from './reading.js';
import { recolouredLine } from './recoloured-line.js';
import { MIDDLE } from './sample-grid.js';
import { count } from './statistics.js';
import type { Survey } from './survey.js';

/** The cells that belong to the board, and either the line on them or why it cannot be trusted. */
export interface Layout {
  readonly cells: readonly CellView[];
  readonly outcome: Direction | Refusal;
}

export function findLayout(survey: Survey): Layout {
  const tiles = findTiles(survey);
  if (tiles.length === 0) return { cells: [], outcome: { code: 'no-tiles' } };
  const outcome = findLine(survey, tiles);
  if ('code' in outcome) return { cells: tiles, outcome };

  const { line } = outcome;
  const groups = connectedGroups([...new Set([...line, ...tiles])], (view) => survey.neighbours(view));
  const [cells] = groups;
  const strays = groups.slice(1).flat();
  const free = cells.filter((view) => !line.includes(view));
  const refuse = (code: Refusal['code']): Layout => ({ cells: [...cells, ...strays], outcome: { code } });
  const doubt = doubtExtent(survey, cells, free);
  if (doubt) return refuse(doubt);
  if (
    strays.some(({ cell }) =>
      within(
        boundsOf(
          cells.map((view) => view.cell),
          1,
        ),
        cell,
      ),
    )
  )
    return refuse('no-path');
  // One tile-like thing well away from the board is a button; more are a part of it beyond a pop-up.
  const hasFlanks = (view: CellView): boolean =>
    count(SIDES, (side) => view.outline(side) > 0.5) >= 3 ||
    (view.outline(1) > 0.25 && view.outline(3) > 0.25 && view.other < 0.1);
  if (count(strays, hasFlanks) > 1) return refuse('covered');
  // A start in a colour of its own looks like a last free tile, except that the line runs into it.
  const isEntered = (view: CellView): boolean =>
    SIDES.some((side) => {
      const gap = view.colourFrom(side, MIDDLE, 0);
      const inner = survey.neighbour(view, side)?.colourFrom(opposite(side), MIDDLE, 2) ?? gap;
      const isShut =
        view.labelFrom(side, MIDDLE, 0) === OTHER &&
        distance(gap, inner) < distance(gap, survey.theme.backgroundColour);
      return isShut || !view.isOpenAt(side, MIDDLE);
    });
  if (free.length === 0 || (free.length === 1 && outcome.evidence !== 'certain' && isEntered(free[0])))
    return refuse('filled');
  // A short or straight line is too little to fix the pitch that the test above relies on.
  const isStraight = [0, 1].some((axis) => cells.every(({ cell }) => cell[axis] === line[0].cell[axis]));
  if (free.length === 1 && outcome.evidence !== 'certain' && (line.length < 8 || isStraight))
    return refuse('unclear-line');
  if (line.length === 1 && isOtherGrid(survey, line[0], free)) return refuse('other-grid');
  return { cells, outcome };
}

/** Away from the clean tiles, a lone ragged one is a button that happens to have their colour. */
function findTiles(survey: Survey): CellView[] {
  const tiles = survey.views.filter((view) => view.showsTile);
  const near = boundsOf(
    tiles.filter((view) => view.isClean).map(({ cell }) => cell),
    1,
  );
  return tiles.filter(
    (view) => within(near, view.cell) || survey.neighbours(view).some((next) => tiles.includes(next)),
  );
}

function findLine(survey: Survey, tiles: readonly CellView[]): Direction | Refusal {
  const { theme } = survey;
  const onBoard = new Set([...tiles, ...tiles.flatMap((view) => survey.neighbours(view))]);
  const [nearby] = connectedGroups(
    [tiles[0], ...survey.views.filter((view) => view.isMarked || onBoard.has(view))],
    (view) => (view === tiles[0] ? [...onBoard] : survey.neighbours(view)),
  ).map((group) => group.filter((view) => view.isMarked));
  const pieces = findPieces(survey, nearby).filter(
    (piece) => piece.size > 1 && [...piece.keys()].some((view) => onBoard.has(view)),
  );
  const hint = pieces.find((piece) => isHint(piece, theme));
  const lines = pieces.flatMap((piece) => {
    const line = piece === hint ? undefined : traceLine(piece);
    return line && liesOnTiles(line) ? (directLine(piece, line, theme) ?? []) : [];
  });
  const starts = startCandidates(survey, tiles).filter((view) => !hint?.has(view) || view.tile < 0.5);
  if (lines.length > 1) return { code: 'unclear-line' };
  if (lines.length === 1) {
    const [{ line, evidence }] = lines;
    const ends = [line[0], line[line.length - 1]];
    if (pieces.some((piece) => ends.some((end) => piece.has(end) && runsOn(survey, piece, end))))
      return { code: 'unclear-line' };
    if (starts.every((view) => line.includes(view))) return lines[0];
    // With a start elsewhere, a short bar beside the board is a badge or a button.
    const bounds = boundsOf(tiles.map(({ cell }) => cell));
    const isBeside =
      line.length <= 3 && evidence === 'none' && !line.some(({ cell }) => within(bounds, cell));
    if (!isBeside) return { code: 'several-starts' };
  }
  // A start that is tied to other marked cells is the end of a line that could not be followed.
  const isTied = (view: CellView): boolean =>
    pieces.some(
      (piece) =>
        piece !== hint &&
        piece
          .get(view)
          ?.some(
            ({ to }) =>
              to.background < STRAY_BACKGROUND && count(SIDES, (side) => to.openness(side) > 0.5) > 0,
          ),
    ) && !isSittingCat(view, theme);
  if (starts.some(isTied)) return { code: 'unclear-line' };
  if (starts.length === 1) {
    // Marked tiles that lead away from the start are such a line too, unless they are a cat's hint.
    const marked = tiles.filter((view) => view.isMarked && view !== starts[0]);
    const leadsAway = SIDES.some(
      (side) =>
        marked.some((view) => view === survey.neighbour(starts[0], side)) &&
        (marked.length >= 2 || !starts[0].isOpenAt(side, MIDDLE)),
    );
    return leadsAway && !isSittingCat(starts[0], theme)
      ? { code: 'unclear-line' }
      : { line: starts, evidence: 'certain' };
  }
  if (starts.length === 0)
    return { code: pieces.length > 0 && doubtExtent(survey, tiles, tiles) ? 'covered' : 'no-start' };
  const line = recolouredLine(survey, starts);
  if (line) return { line, evidence: 'likely' };
  return { code: doubtExtent(survey, [...new Set([...tiles, ...starts])], tiles) ?? 'several-starts' };
}

/** A line or its tiles fill its cells, but for a white face at one end. A button that bridges two cells does not. */
function liesOnTiles(line: readonly CellView[]): boolean {
  const gappy = line.filter((view) => view.background > STRAY_BACKGROUND);
  return gappy.length === 0 || (gappy.length === 1 && [line[0], line.at(-1)].includes(gappy[0]));
}

function isOtherGrid({ theme }: Survey, start: CellView, free: readonly CellView[]): boolean {
  // Keys and level choosers have something on most tiles. A hint line differs in crossing the gaps.
  const isLabelled = (view: CellView): boolean =>
    count(
      placesOn(view),
      ([row, column]) => Math.hypot(row - MIDDLE, column - MIDDLE) < 4 && view.label(row, column) !== TILE,
    ) >= 2 && SIDES.every((side) => view.rim(side, TILE) === 1 && view.openness(side) === 1);
  if (count(free, isLabelled) > free.length * 0.4) return true;
  if (isSittingCat(start, theme)) return false;
  // 2048 and its kin: a full rectangle in which one cell bears a number.
  const { top, left, bottom, right } = boundsOf([start, ...free].map(({ cell }) => cell));
  const isFull =
    bottom - top >= 2 && right - left >= 2 && (bottom - top + 1) * (right - left + 1) === free.length + 1;
  if (isFull && bearsGlyph(start, theme)) return true;
  // One dull tile among vivid ones is the last free tile of a recoloured board, not the start.
  const colour = figureColour(start);
  return (
    start.other > 0.9 &&
    distance(colour, theme.backgroundColour) < theme.contrast * 0.6 &&
    saturation(colour) + 60 < saturation(theme.tileColour)
  );
}
