import { boxCentre, type ScreenBox } from '../../device/frame.js';
import { bottomOf, gapAcross, gapDown, shortSide } from '../boxes.js';
import { speaksOf } from '../meaning.js';
import type { Label, Scene } from '../scene/scene.js';
import type { LabelKind } from '../word-lists.js';
import { isLegible, isLit } from './lighting.js';

/** A label that may be pressed, going by its own words. */
export interface Candidate extends Label {
  readonly kind: LabelKind;
}

/** Longer than a button's label, or a question. A Chinese character says as much as three letters. */
function isSentence({ text }: Label): boolean {
  return /[?？]/.test(text) || text.replace(/\p{Script=Han}/gu, 'xxx').length > 26;
}

const isButton = (label: Label): boolean => label.plate !== undefined && !isSentence(label);

export function announcesWin({ labels }: Scene): boolean {
  return labels.some(
    (label) => isLit(label) && speaksOf(label.text, 'win') && !speaksOf(label.text, 'offer', 'payment'),
  );
}

export function announcesEnd({ labels }: Scene): boolean {
  const front = labels.filter(isLegible);
  // A title and its message may say it only together.
  const texts = front.map(({ text }, i) =>
    i > 0 && !speaksOf(text, 'finished') ? `${front[i - 1].text} ${text}` : text,
  );
  return texts.some((text) => speaksOf(text, 'finished') && !speaksOf(text, 'notFinished'));
}

/** A result screen may have one such button among its own. Anywhere else the words make a dialog. */
export function dialogTopic(scene: Scene, nexts: readonly Candidate[]): 'payment' | 'permission' | undefined {
  const isResult = nexts.some(({ kind }) => kind === 'next' || announcesWin(scene));
  return (['payment', 'permission'] as const).find((topic) =>
    scene.labels.some(
      (label) => isLegible(label) && speaksOf(label.text, topic) && !(isResult && isButton(label)),
    ),
  );
}

function isOffer({ text }: Label, scene: Scene): boolean {
  if (speaksOf(text, 'offer')) return true;
  // A sum of money is a price unless the screen says that it was received.
  return speaksOf(text, 'price') && !scene.labels.some((label) => speaksOf(label.text, 'receipt'));
}

/** Whether this way on is the "yes" to an offer to watch, share or pay. */
export function acceptsOffer(next: Candidate, scene: Scene): boolean {
  const unit = shortSide(scene.size);
  const button = next.plate ?? next.box;
  const offers = scene.labels.filter(
    (label) => label.box !== next.box && isLegible(label) && isOffer(label, scene),
  );
  const isCaption = ({ box, plate }: Label): boolean =>
    !plate &&
    Math.abs(boxCentre(box).x - boxCentre(button).x) < button.width / 3 &&
    gapDown(box, button) < 0.035 * unit;
  const isMessage = (label: Label): boolean =>
    !isButton(label) && !speaksOf(label.text, 'advert') && isAbout(label.box, button, scene);
  const conditional = (label: Label): boolean => speaksOf(label.text, 'condition');
  if (offers.some((label) => isCaption(label) && (next.kind === 'continue' || conditional(label))))
    return true;
  const messages = offers.filter(isMessage);
  const won = announcesWin(scene);
  const hasOwnButton = offers.some((label) => isButton(label) && isAbout(label.box, button, scene));
  if (next.kind === 'next')
    return !hasOwnButton && messages.some((label) => conditional(label) || (!won && isSentence(label)));
  // With no word of a win, even a heading on a ribbon makes an offer.
  if (!won) return messages.length > 0 || offers.some((label) => isHeading(label, scene));
  return !hasOwnButton && messages.some((label) => !isBoast(label) || conditional(label));
}

/** "You beat 93% of your friends" offers nothing. */
const isBoast = ({ text }: Label): boolean => /\d\s*[%％]/.test(text);

/** Above the button or close under it, and not out in the margins where banners and icons live. */
function isAbout(box: ScreenBox, button: ScreenBox, { size }: Scene): boolean {
  const unit = shortSide(size);
  return (
    box.top < bottomOf(button) + 0.15 * unit &&
    bottomOf(box) > 0.1 * size.height &&
    gapAcross(box, button) < 0.3 * unit
  );
}

function isHeading(label: Label, { labels, size }: Scene): boolean {
  return label === labels.find((other) => isLit(other) && other.box.top > 0.12 * size.height);
}

/** The largest lines without numbers, which stay the same each time this screen comes up. */
export function wordingAround(pressed: ScreenBox, { labels }: Scene): ScreenBox[] {
  return labels
    .filter((label) => isLit(label) && label.text.length > 2 && !/\d/.test(label.text))
    .filter(({ box }) => gapAcross(box, pressed) > 0 || gapDown(box, pressed) > 0)
    .map(({ box }) => box)
    .sort((a, b) => b.width - a.width)
    .slice(0, 3);
}
