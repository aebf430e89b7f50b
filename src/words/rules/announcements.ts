import { speaksOf } from '../meaning.js';
import type { Label, ScreenContents } from '../scene/scene.js';
import type { Topic } from '../word-lists.js';
import { isLegible, isLit } from './lighting.js';

/** In letters. A Chinese character says as much as three. */
export const lengthOf = ({ text }: Label): number => text.replace(/\p{Script=Han}/gu, 'xxx').length;
const LONGEST_BUTTON = 34;

export const isQuestion = ({ text }: Label): boolean => speaksOf(text, 'question') && /\p{L}{2}/u.test(text);
export const isButton = (label: Label): boolean =>
  label.plate !== undefined && lengthOf(label) <= LONGEST_BUTTON && !isQuestion(label);

/** Whether any label in front speaks of one of the topics. */
export function mentions({ labels }: ScreenContents, ...topics: readonly Topic[]): boolean {
  return labels.some((label) => isLit(label) && speaksOf(label.text, ...topics));
}

export function announcesWin(scene: ScreenContents): boolean {
  return (
    !mentions(scene, 'failure') &&
    scene.labels.some(
      (label) =>
        isLit(label) && speaksOf(label.text, 'win') && !speaksOf(label.text, 'offer', 'payment', 'condition'),
    )
  );
}

export function announcesEnd({ labels }: ScreenContents): boolean {
  const front = labels.filter(isLegible);
  // A title and its message may say it only together.
  const texts = front.map(({ text }, i) =>
    i > 0 && !speaksOf(text, 'finished') ? `${front[i - 1].text} ${text}` : text,
  );
  return texts.some((text) => speaksOf(text, 'finished') && !speaksOf(text, 'notFinished'));
}

/** What only the phone's owner may answer. A result screen may have one such button among its own. */
export function ownersTopic(
  { labels }: ScreenContents,
  isResult: boolean,
): 'payment' | 'permission' | 'identity' | undefined {
  return (['payment', 'permission', 'identity'] as const).find((topic) =>
    labels.some((label) => isLegible(label) && speaksOf(label.text, topic) && !(isResult && isButton(label))),
  );
}

/** Blank tiles and a hint button, and no word of a win. */
export function isBeingPlayed(scene: ScreenContents): boolean {
  const blank = scene.tiles.filter(({ inkBox }) => !inkBox);
  return blank.length >= 6 && !announcesWin(scene) && mentions(scene, 'playing');
}
