import type { BoardLook } from '../board-look.js';
import { hasFace, hasTail } from '../cells/cat.js';
import { SPOTS } from '../cells/face.js';
import { beside, cellsApart, opposite, SIDES, type Side } from '../cells/grid.js';
import { hasPip, lookOfFace, looksAlike } from '../cells/looks.js';
import { type CellView, DOT_SHARE, offCentre, type Survey } from '../cells/survey.js';
import { type Colour, distance, distanceFromBlend, medianColour, relit } from '../colour.js';
import { isOnArm } from './arms.js';
import type { Stroke } from './stroke.js';

/** How much each sign says that an end is the start, on the scale of the costs in cells/roles.ts. */
const SIGNS = {
  letter: 4,
  face: -4,
  tail: 1,
  knownLook: 1.5,
  ownColour: 1.8,
  /** A mark in the line's colour that is wider than the line. */
  knob: 1,
  /** A small dot on a band more often rides on the head, but may stay on the start. */
  pip: -0.9,
};
/** Shares of a face. */
const MIN_MARK = 0.05;
const MAX_OFF_CENTRE = 0.3;

/** How strongly the picture says that a line begins at its first cell and not at its last. */
export function startEvidence(survey: Survey, stroke: Stroke, look?: BoardLook): number {
  const { views } = stroke;
  // Tiles under the line may be recoloured too.
  const under = colourUnder(survey, stroke);
  const signs = (end: CellView, next: CellView): number => signsAt(survey, stroke, end, next, under, look);
  return signs(views[0], views[1]) - signs(views[views.length - 1], views[views.length - 2]);
}

/** The colour of the tiles under a line, unless it is too short to tell. */
export function colourUnder(survey: Survey, { views }: Stroke): Colour[] {
  return views.length > 2 ? [medianColour(views.slice(1, -1).map((view) => offStroke(survey, view)))] : [];
}

function offStroke({ sampler, palette }: Survey, { cell, tileColour, arms }: CellView): Colour {
  const free = SIDES.filter((side) => !arms.some((arm) => arm.side === side));
  const colours = free.flatMap((side) =>
    [-0.25, 0.25].map((along) => sampler.near(cell, side, sampler.reach * 0.97, sampler.reach * along)),
  );
  return relit(medianColour(colours), tileColour, palette.tile);
}

function signsAt(
  survey: Survey,
  { colour, width }: Stroke,
  end: CellView,
  next: CellView,
  under: readonly Colour[],
  look?: BoardLook,
): number {
  const { sampler, palette } = survey;
  const { tolerance } = palette;
  const inward = SIDES.find((side) => cellsApart(beside(end.cell, side), next.cell) === 0) ?? 0;
  const isCatWide = width > 0.8 * sampler.lattice.tileShare && sampler.lattice.tileShare > DOT_SHARE;
  if (
    isCatWide &&
    hasFace(sampler, end.cell, opposite(inward), tolerance) &&
    (!survey.letter(end.cell) || hasFeet(survey, end, opposite(inward)))
  )
    return SIGNS.face;
  const letter = survey.letter(end.cell);
  if (letter && letter !== '2') return letter === 'S' ? SIGNS.letter : -SIGNS.letter;

  const line = next.arms.find(({ side }) => side === opposite(inward))?.colour ?? colour;
  const bare = [
    end.tileColour,
    ...under.map((each) => relit(each, palette.tile, end.tileColour)),
    ...(sampler.lattice.tileShare > DOT_SHARE ? [] : end.backdrops),
  ];
  // A dot may be smaller than the line, so the whole cell is looked at.
  const reach = sampler.lattice.tileShare > DOT_SHARE ? sampler.reach : 0.42;
  const spots = palette.spots.map((spot) => {
    const place = [SPOTS[spot][0] * reach, SPOTS[spot][1] * reach] as const;
    return { spot, place, shade: sampler.at(end.cell[0] + place[0], end.cell[1] + place[1]) };
  });
  const shareIfCentred = (some: typeof spots, limit: number): number =>
    offCentre(some.map(({ spot }) => spot)) <= limit ? some.length / spots.length : 0;
  const isLine = (shade: Colour): boolean => distance(shade, line) <= 1.5 * tolerance;
  const isOwn = (shade: Colour): boolean =>
    !isLine(shade) && bare.every((other) => distanceFromBlend(shade, line, other) > 1.5 * tolerance);
  const own = shareIfCentred(
    spots.filter(({ shade }) => isOwn(shade)),
    MAX_OFF_CENTRE,
  );
  // Where cells are oblong, a line's width in pitches depends on its direction.
  const arm = [
    { side: inward, colour, width: next.arms.find(({ side }) => side === opposite(inward))?.width ?? width },
  ];
  const beyond = spots.filter(
    ({ shade, place }) =>
      isLine(shade) &&
      bare.every((other) => distance(shade, other) > tolerance) &&
      !isOnArm(arm, place, 0.03),
  );
  const isPip = hasPip(survey, end) && isLine(sampler.near(end.cell, inward, 0.22));
  const mark = isPip
    ? SIGNS.pip
    : own >= MIN_MARK
      ? SIGNS.ownColour
      : shareIfCentred(beyond, 2 * MAX_OFF_CENTRE) >= MIN_MARK
        ? SIGNS.knob
        : 0;
  const tail = isCatWide && hasTail(sampler, end.cell, opposite(inward), line, tolerance) ? SIGNS.tail : 0;
  const known =
    look && !isPip && looksAlike(look.start, lookOfFace(end), 2 * tolerance) ? SIGNS.knownLook : 0;
  return mark + tail + known;
}

/** A face reaches its tile's front edge, which a letter keeps clear of. */
function hasFeet({ sampler, palette }: Survey, { cell }: CellView, side: Side): boolean {
  const back = sampler.near(cell, opposite(side), sampler.reach);
  return [-0.4, 0, 0.4].some(
    (along) =>
      distance(sampler.near(cell, side, sampler.reach * 0.95, along * sampler.reach), back) >
      palette.tolerance,
  );
}
