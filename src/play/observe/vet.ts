import type { Frame } from '../../device/frame.js';
import type { Game } from '../../profiles/game.js';
import { wordsBoxOf } from '../../profiles/match-screen.js';
import { type Hints, keyOf, type Scene } from './look.js';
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
  if (!words || scene.kind !== 'screen' || scene.action === 'wait' || scene.action === 'stop')
    return { scene, hints };
  const key = keyOf(scene);
  const rule = games
    .find(({ profile }) => profile.name === scene.game)
    ?.profile.screens.find(({ name }) => name === key);
  const needsNoCheck = scene.readAs && (scene.name === '×' || screens?.isFreshlyRead(key));
  if (
    needsNoCheck ||
    (await words.mayPress(frame, wordsBoxOf(scene.button), scene.readAs ? scene.name : rule?.words))
  )
    return { scene, hints };
  return perceiveAndVet(frame, games, { ...hints, skip: [...(hints.skip ?? []), key] }, words, screens);
}
