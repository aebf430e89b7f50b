import { isDeepStrictEqual } from 'node:util';
import type { Frame } from '../../device/frame.js';
import type { Game } from '../../profiles/game.js';
import { wordsBoxOf } from '../../profiles/match-screen.js';
import { showsPopup } from '../../words/index.js';
import { type Hints, keyOf, type Scene, type ScreenScene } from './look.js';
import { perceive } from './perceive.js';
import type { ScreenReader } from './screen-reader.js';
import type { Words } from './words.js';

/** `perceive`, with each button's words checked. One that says the wrong thing is skipped, in the hints returned. */
export async function perceiveAndVet(
  frame: Frame,
  games: readonly Game[],
  hints: Hints,
  words?: Words,
  screens?: ScreenReader,
): Promise<{ scene: Scene; hints: Hints }> {
  const scene = perceive(frame, games, hints, screens?.screens(hints.afterWin));
  if (scene.kind === 'board' && !scene.restart && scene.drawn.length > 1)
    return { scene: { ...scene, restart: screens?.restartIn(frame) }, hints };
  if (scene.kind !== 'screen' || scene.action === 'wait' || scene.action === 'stop') return { scene, hints };
  // A screen that is only guessed at could be any pop-up with a button of its colour.
  const isPopup =
    scene.after !== undefined &&
    !isDeepStrictEqual(scene.button, hints.checked) &&
    showsPopup(frame, scene.button.box);
  if (!isPopup && (!words || (await saysTheRightThing(frame, scene, games, words, screens))))
    return { scene, hints };
  const skip = [...(hints.skip ?? []), keyOf(scene)];
  return perceiveAndVet(frame, games, { ...hints, skip }, words, screens);
}

async function saysTheRightThing(
  frame: Frame,
  scene: ScreenScene,
  games: readonly Game[],
  words: Words,
  screens?: ScreenReader,
): Promise<boolean> {
  const key = keyOf(scene);
  if (scene.readAs && (scene.name === '×' || screens?.isFreshlyRead(key))) return true;
  const rule = games
    .find(({ profile }) => profile.name === scene.game)
    ?.profile.screens.find(({ name }) => name === key);
  return words.mayPress(frame, wordsBoxOf(scene.button), scene.readAs ? scene.name : rule?.words);
}
