import { boxCentre } from '../../device/frame.js';
import { colourDistance } from '../../pixels/colour.js';
import { inCapsule } from '../capsule.js';
import { buttonLevel } from '../level-number.js';
import { chromaOf } from '../pixels/tone.js';
import type { ChooserButton, ScreenContents } from '../scene/scene.js';
import type { Decision, ReadingContext } from '../verdict.js';
import { mentions } from './announcements.js';
import { isLit } from './lighting.js';
import { pressAt } from './press.js';

/** Two buttons of one style differ by less, on a shaded background too. */
const STYLE_GAP = 28;

interface LevelButton extends ChooserButton {
  /** Missing where a padlock stands in its place. */
  readonly level?: number;
}

/** The screen's level buttons, if it is a chooser: their numbers count up in reading order. */
export function levelButtons(scene: ScreenContents): LevelButton[] | undefined {
  const { tiles, labels } = scene;
  const titled = mentions(scene, 'chooser');
  // Padlocks that pass for a digit all pass for the same one.
  const numbers = tiles.map(({ text }) =>
    tiles.filter((other) => other.text === text).length < 3 ? buttonLevel(text) : undefined,
  );
  const read = numbers.filter((number) => number !== undefined);
  if (read.length < (titled ? 1 : 3) || !tiles.some(isLit)) return undefined;
  // A calendar of daily gifts, a keypad and a sudoku count up too.
  const otherGrid = mentions(scene, 'prize', 'playing') || read.includes(0);
  const digits = labels.filter(({ text }) => /^[\d\s]+$/.test(text)).length;
  if (!titled && (otherGrid || digits > tiles.length + 3)) return undefined;
  const offsets = numbers.map((number, place) => (number === undefined ? undefined : number - place));
  const votes = (offset: number | undefined): number =>
    offset === undefined ? 0 : offsets.filter((other) => other === offset).length;
  const offset = offsets.reduce((best, other) => (votes(other) > votes(best) ? other : best)) ?? 0;
  if (votes(offset) >= 0.7 * read.length) {
    // Its place mends a misread number, unless the button comes after them all and looks like the last.
    const lastRead = offsets.lastIndexOf(offset);
    const hasNumber = (tile: ChooserButton, place: number): boolean =>
      offsets[place] === offset ||
      (tile.inkBox !== undefined &&
        offset + place > 0 &&
        (place < lastRead || (place === lastRead + 1 && !sameFace(tile, tiles[tiles.length - 1]))));
    return tiles.map((tile, place) => ({
      ...tile,
      level: hasNumber(tile, place) ? offset + place : undefined,
    }));
  }
  // Along a winding path, or with a button missed, each number stands for itself.
  const linked = read.filter((number) => read.includes(number + 1)).length;
  if (!titled || linked < 0.6 * read.length || new Set(read).size < read.length) return undefined;
  return tiles
    .map((tile, place) => ({ ...tile, level: numbers[place] }))
    .sort((a, b) => (a.level ?? Number.MAX_VALUE) - (b.level ?? Number.MAX_VALUE));
}

export function chooseLevel(
  buttons: readonly LevelButton[],
  { size }: ScreenContents,
  { lastLevel }: ReadingContext,
): Decision {
  const wanted = buttons.find(({ level }) => lastLevel !== undefined && level === lastLevel + 1);
  const open = buttons.filter((button) => !isLocked(button, buttons));
  const chosen = wanted && open.includes(wanted) ? wanted : standingOut(open, buttons);
  if (!chosen || inCapsule(size, boxCentre(chosen.box)))
    return { screen: 'chooser', doubt: wanted ? 'locked' : 'none' };
  return { screen: 'chooser', press: pressAt(chosen.box, size, 'next', String(chosen.level), chosen.inkBox) };
}

const sameFace = (a: ChooserButton, b: ChooserButton): boolean => colourDistance(a.face, b.face) < STYLE_GAP;

function sameStyle(a: ChooserButton, b: ChooserButton): boolean {
  return (
    sameFace(a, b) &&
    a.rims.every((rim, i) => colourDistance(rim, b.rims[i]) < 2 * STYLE_GAP) &&
    Math.abs(a.box.width / b.box.width - 1) < 0.09
  );
}

/** Locked levels come last, and have no number, a padlock, or a duller look than the first level's. */
function isLocked(button: LevelButton, buttons: readonly LevelButton[]): boolean {
  if (button.level === undefined || button.contrast < 45) return true;
  const [first, last] = [buttons[0], buttons[buttons.length - 1]];
  const white = Math.min(...button.face) >= 235;
  const grey = !white && chromaOf(button.face) < 25;
  if (grey && button.contrast < 100) return true;
  if (button.badged && last.badged && (!first.badged || grey)) return true;
  if (!sameStyle(button, last) || (white && button.contrast >= 140)) return false;

  const duller = chromaOf(button.face) < 0.6 * chromaOf(first.face) || button.light < 0.85 * first.light;
  return button.contrast < 0.65 * first.contrast || (duller && !sameFace(button, first));
}

/** The one open button that looks like no other. */
function standingOut(open: readonly LevelButton[], buttons: readonly LevelButton[]): LevelButton | undefined {
  const [first, second] = buttons;
  const unique = open.filter(
    (button) => open.length === 1 || buttons.every((other) => other === button || !sameStyle(button, other)),
  );
  // The first level may be alone in being cleared. It is the current one only if the rest are all alike.
  const current =
    sameFace(second, buttons[buttons.length - 1]) && unique.length === 1
      ? unique
      : unique.filter((button) => button !== first);
  return current.length === 1 ? current[0] : undefined;
}
