import { boxCentre, boxContains } from '../../device/frame.js';
import { shortSide } from '../../pixels/boxes.js';
import { inCapsule } from '../capsule.js';
import { levelIn } from '../level-number.js';
import { isForbidden, kindOf, speaksOf } from '../meaning.js';
import type { Label, ScreenContents } from '../scene/scene.js';
import type { Decision, Doubt, Press, ReadingContext } from '../verdict.js';
import { meansOnlyGoingOn, unaccountedFor } from './accounting.js';
import { advertArea, advertExit, isOnBanner } from './advert.js';
import { announcesEnd, announcesWin, isBeingPlayed, mentions, ownersTopic } from './announcements.js';
import { chooseLevel, levelButtons } from './chooser.js';
import { isCrisp, isFullyLit, isLit } from './lighting.js';
import { pressLabel } from './press.js';
import { closes, waysOut } from './way-out.js';
import { wordingBoxes } from './wording-boxes.js';

/** A label that goes on. Unless it is `named` as the next level's, it may mean other things too. */
interface WayOn extends Label {
  readonly named: boolean;
}

/** What a screen is, and the one thing on it that may be pressed. */
export function decide(scene: ScreenContents, context: ReadingContext): Decision {
  const area = advertArea(scene, context);
  if (area) {
    const marks = scene.crosses.filter(({ box }) => closes(box, area, shortSide(scene.size)));
    // Leaving early is asked about in a dialog, whose other button goes back to the advert.
    const asks = scene.labels.some(
      (label) =>
        isLit(label) &&
        kindOf(label.text) === 'leave' &&
        scene.dialogs.some((dialog) => boxContains(dialog, boxCentre(label.box))),
    );
    const press = asks ? waysOut(scene).find(({ labelBox }) => labelBox) : advertExit(area, scene, marks);
    return { screen: 'popup', advert: true, ...(press ? { press } : { doubt: 'advert' }) };
  }
  const says = announcesWin(scene) ? 'won' : mentions(scene, 'failure') ? 'failed' : undefined;
  const decision = decideInGame(scene, context);
  const press = decision.press && {
    ...decision.press,
    wordingBoxes: wordingBoxes(decision.press.box, scene),
  };
  return { ...decision, ...(press && { press }), ...(says && { says }) };
}

function decideInGame(scene: ScreenContents, context: ReadingContext): Decision {
  const { labels, size } = scene;
  const isWon = announcesWin(scene);
  const exits = waysOut(scene);
  const offered = waysOn(scene, context);
  const onward = buttonsFirst(
    offered.filter((label) => !hasAdvertIcon(label) && isInFront(label, scene, exits)),
  );
  const isNamed = onward.some(({ named }) => named);
  const topic = ownersTopic(scene, isNamed || (isWon && onward.length > 0));
  if (topic) return { screen: 'popup', doubt: topic };

  const retries = labels.filter((label) => isLit(label) && kindOf(label.text) === 'retry');
  if (retries.length === 1 && mentions(scene, 'network'))
    return { screen: 'popup', press: pressLabel(retries[0], size, 'retry') };

  const buttons = levelButtons(scene);
  const isPitch = labels.some(
    (label) => isLit(label) && speaksOf(label.text, 'pitch') && !isOnBanner(label.box, scene),
  );
  // A chooser's "next" turns its page.
  if (buttons && !isPitch && !isCovered(scene, exits) && !(isNamed && isWon))
    return chooseLevel(buttons, scene, context);
  if (!isNamed && announcesEnd(scene)) return { screen: 'finished' };

  const press = onward.length === 1 ? pressLabel(onward[0], size, 'next') : undefined;
  const isEarned = (isWon || (context.afterWin && !mentions(scene, 'failure'))) && !isBeingPlayed(scene);
  const isPlain =
    press &&
    unaccountedFor(press.box, scene, context).length === 0 &&
    (isNamed || meansOnlyGoingOn(press.box, scene));
  // A result's own × or "Close" leads back to the menu, so there alone a way on comes first.
  const isResult =
    isNamed && exits.every(({ why }) => kindOf(why) !== 'decline') && (isWon || exits.length === 0);
  if (isPlain && isEarned && (isResult || exits.length === 0)) return { screen: 'won', press };
  if (exits.length === 1) return { screen: 'popup', press: exits[0] };
  if (exits.length > 1) return { screen: 'popup', doubt: 'several' };
  if (onward.length > 0 && !isEarned) return { screen: 'level', doubt: 'not-after-win', guess: press };
  if (onward.length > 0)
    return { screen: isWon ? 'won' : 'popup', doubt: press ? 'offer' : 'several', guess: press };
  return { screen: isWon ? 'won' : 'unknown', doubt: doubtAbout(scene, offered) };
}

function waysOn(scene: ScreenContents, { nextLabels }: ReadingContext): WayOn[] {
  const { labels, size } = scene;
  // A wide button at the screen's edge is much like a banner, but no advert knows the user's own label.
  const isUsersOwn = (text: string): boolean => !kindOf(text) && kindOf(text, nextLabels) === 'next';
  const own = labels.filter(
    ({ box, text }) => !inCapsule(size, boxCentre(box)) && (isUsersOwn(text) || !isOnBanner(box, scene)),
  );
  const worded = own.flatMap((label) => {
    const kind = kindOf(label.text, nextLabels);
    return kind === 'next' || kind === 'continue' ? [{ ...label, named: kind === 'next' }] : [];
  });
  // Some results have only a button with the next level's title, under their praise.
  const lowest = own.filter(isLit).at(-1);
  const isTitled = lowest?.plate && lowest.box.top > size.height / 2 && levelIn(lowest.text) !== undefined;
  return worded.length === 0 && isTitled && announcesWin(scene) ? [{ ...lowest, named: false }] : worded;
}

/** Whether a dialog with a way out stands clear of the level buttons, rather than around them. */
function isCovered({ dialogs, tiles }: ScreenContents, exits: readonly Press[]): boolean {
  return dialogs.some(
    (panel) =>
      exits.some(({ point }) => boxContains(panel, point)) &&
      !tiles.some(({ box }) => boxContains(panel, boxCentre(box))),
  );
}

/** A triangle before 下一关 is decoration; before a bare 继续 it may be a video's. */
const hasAdvertIcon = ({ icon, named }: WayOn): boolean => icon === 'badge' || (icon === 'play' && !named);

/** Loose words may be a heading, so they count only where no button says the like. */
function buttonsFirst(labels: readonly WayOn[]): readonly WayOn[] {
  return labels.some(({ plate }) => plate) ? labels.filter(({ plate }) => plate) : labels;
}

/** Neither behind a scrim, dark or white, nor greyed out. */
function isInFront(label: Label, scene: ScreenContents, exits: readonly Press[]): boolean {
  const { dialogs } = scene;
  const outside = dialogs.length > 0 && !dialogs.some((panel) => boxContains(panel, boxCentre(label.box)));
  // Under a lit word of a win, with no sign of a pop-up, dark colours are the button's own.
  if (!isLit(label)) return isCrisp(label) && announcesWin(scene) && !outside && exits.length === 0;
  if (!outside) return true;
  return !(exits.length > 0 && !isFullyLit(label)) && (isCrisp(label) || announcesWin(scene));
}

function doubtAbout({ labels }: ScreenContents, offered: readonly WayOn[]): Doubt {
  if (offered.some(hasAdvertIcon)) return 'forbidden';
  if (offered.length > 0) return 'dimmed';
  return labels.some((label) => isLit(label) && isForbidden(label.text)) ? 'forbidden' : 'none';
}
