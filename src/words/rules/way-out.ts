import { boxCentre, boxContains, type Frame, type ScreenBox } from '../../device/frame.js';
import { bottomOf, grown, rightOf, shareInside, shortSide } from '../../pixels/boxes.js';
import { inCapsule } from '../capsule.js';
import { kindOf, speaksOf } from '../meaning.js';
import { findCrosses } from '../scene/crosses.js';
import { findDialogs, findPanels } from '../scene/panels.js';
import type { Cross, Label, ScreenContents } from '../scene/scene.js';
import { surveyOf } from '../scene/survey.js';
import type { Press } from '../verdict.js';
import { isInTopCorner, isOnBanner } from './advert.js';
import { announcesWin, mentions } from './announcements.js';
import { isLegible, isLit, isUnderScrim } from './lighting.js';
import { pressCross, pressLabel } from './press.js';

/** As a share of the screen's short side: 19 px of 1080. A banner's mark is smaller. */
const SMALLEST_MARK = 0.018;
/** In the middle of a screen with no panel to vouch for it, a mark must be plainly meant for a finger. */
const SMALLEST_LOOSE_MARK = 0.028;

/** Under the middle of the panel, and not in it. */
function hangsUnder(box: ScreenBox, panel: ScreenBox, unit: number): boolean {
  const { x, y } = boxCentre(box);
  const below = y - bottomOf(panel);
  return Math.abs(x - boxCentre(panel).x) < 0.04 * unit && below > -0.03 * unit && below < 0.3 * unit;
}

/** At a top corner of the panel, inside or out, or under its middle. */
export function closes(mark: ScreenBox, panel: ScreenBox, unit: number): boolean {
  const { x, y } = boxCentre(mark);
  const fromSide = Math.min(Math.abs(x - panel.left), Math.abs(x - rightOf(panel)));
  const atCorner = fromSide < 0.13 * unit && y > panel.top - 0.2 * unit && y < panel.top + 0.14 * unit;
  return (atCorner || hangsUnder(mark, panel, unit)) && mark.width >= SMALLEST_MARK * unit;
}

/** Whether a button lies under a scrim, or a dialog with a × shows. It takes no reading to tell. */
export function showsPopup(frame: Frame, button: ScreenBox): boolean {
  const survey = surveyOf(frame);
  if (isUnderScrim(survey.toneOf(button))) return true;
  const dialogs = findDialogs(findPanels(survey), survey.size);
  return findCrosses([], survey).some(
    (cross) => isLit(cross) && dialogs.some((panel) => closes(cross.box, panel, survey.unit)),
  );
}

/** A pop-up made of artwork, or one that fills the screen, has no plain panel. Its words show what it is. */
function closesArtwork({ box }: Cross, scene: ScreenContents): boolean {
  const { labels, size } = scene;
  const { x, y } = boxCentre(box);
  const offCentre = Math.abs(x / size.width - 0.5);
  const isLow = offCentre < 0.04 && y > 0.55 * size.height;
  const least = isInTopCorner(box, size) ? SMALLEST_MARK : SMALLEST_LOOSE_MARK;
  if (box.width < least * shortSide(size) || mentions(scene, 'playing')) return false;
  const offers = mentions(scene, 'offer', 'prize', 'receipt', 'condition', 'pitch');
  if (isLow) return offers || announcesWin(scene) || labels.some(isUnderScrim);
  return offers && offCentre > 0.22 && y < 0.5 * size.height;
}

/** A board's holes, or a table's entries. */
function isRepeated(cross: Cross, { crosses, tiles }: ScreenContents): boolean {
  const twins = crosses.filter(
    ({ box, light }) =>
      Math.abs(box.width / cross.box.width - 1) < 0.25 && Math.abs(light - cross.light) < 0.15,
  );
  const own = tiles.find(({ box }) => boxContains(box, boxCentre(cross.box)))?.box;
  const amongTiles =
    own !== undefined &&
    tiles.filter(
      ({ box, light }) => light > 0.7 * cross.light && shareInside(box, grown(own, own.width)) > 0.2,
    ).length >= 4;
  return twins.length >= 3 || amongTiles;
}

/** The crosses that close a pop-up, the surest kind only. */
function closeMarks(scene: ScreenContents): Cross[] {
  const { crosses, dialogs, size, labels } = scene;
  const unit = shortSide(size);
  const isNamed = ({ box }: Cross): boolean =>
    labels.some(
      (label) =>
        kindOf(label.text) === 'leave' && shareInside(label.box, grown(box, 4 * box.width, box.height)) > 0.8,
    );
  const marks = crosses.filter(
    (cross) =>
      isLegible(cross) &&
      !isRepeated(cross, scene) &&
      (cross.standsAlone || !inCapsule(size, boxCentre(cross.box))),
  );
  const ofDialogs = marks.filter(({ box }) => dialogs.some((panel) => closes(box, panel, unit)));
  const loose = marks.filter(
    (cross) =>
      isNamed(cross) || (cross.standsAlone && !isOnBanner(cross.box, scene) && closesArtwork(cross, scene)),
  );
  const surest = ofDialogs.length > 0 ? ofDialogs : loose;
  return surest.some(isLit) ? surest.filter(isLit) : surest;
}

/** A button that declines, or several in a row that were read as one. */
function declines(label: Label, scene: ScreenContents): boolean {
  const { labels, tiles } = scene;
  const kind = kindOf(label.text);
  if (label.icon) return false;
  // "Give up" leaves an advert before its reward, but anywhere else it gives up the level.
  if (kind === 'leave')
    return labels.some((other) => other !== label && isLit(other) && speaksOf(other.text, 'reward'));
  // On a level, "Skip" skips the level.
  if (kind === 'skip') return tiles.filter(isLit).length < 6 && !mentions(scene, 'playing', 'failure');
  return kind === 'close' || kind === 'decline';
}

/** The ways out of a pop-up. Labels that decline all do the same, but of two crosses one may be artwork. */
export function waysOut(scene: ScreenContents): Press[] {
  const { labels, dialogs, size } = scene;
  if (mentions(scene, 'loss')) return [];
  const closers = labels.filter(
    (label) => declines(label, scene) && (kindOf(label.text) === 'skip' || !isOnBanner(label.box, scene)),
  );
  // A grey link is dull by design; a dull button is behind something.
  const isLink = (label: Label): boolean =>
    !label.plate &&
    (isLegible(label) || dialogs.some((panel) => hangsUnder(label.box, panel, shortSide(size))));
  const first = (found: readonly Label[]): Press[] =>
    found.slice(0, 1).map((label) => pressLabel(label, size, 'close'));
  const choices = [
    first(closers.filter(isLit)),
    closeMarks(scene).map((cross) => pressCross(cross, size)),
    first(closers.filter(isLink)),
  ];
  return choices.find(({ length }) => length === 1) ?? choices[1];
}
