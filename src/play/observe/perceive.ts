import { isDeepStrictEqual } from 'node:util';
import { type Frame, isBlack } from '../../device/frame.js';
import { type Game, isStranger } from '../../profiles/game.js';
import type { RememberedScreen } from '../../profiles/learnt.js';
import { ScreenMatcher, wordsBoxOf } from '../../profiles/match-screen.js';
import { knownScreens } from '../../screens/known-screen.js';
import { matchScreen } from '../../screens/match.js';
import type { ScreenReader } from '../../screens/screen-reader.js';
import type { Words } from '../../screens/words.js';
import { showsPopup } from '../../words/index.js';
import { type BoardAids, findBoard } from './find-board.js';
import type { Hints, Scene } from './look.js';

/** Says what a frame shows. `games` are those that could be running in the app in front. */
export function perceive(
  frame: Frame,
  games: readonly Game[],
  hints: Hints,
  remembered: readonly RememberedScreen[] = [],
  aids: BoardAids = {},
): Scene {
  if (isBlack(frame)) return { kind: 'blank', why: 'black' };
  const matcher = new ScreenMatcher(frame);
  if (hints.inAdvert)
    return (
      matchScreen(matcher, knownScreens([], [], remembered).beforeBoard, [], hints) ?? { kind: 'unknown' }
    );
  const playing = games.filter(({ profile }) => profile.name === hints.game);
  const likely = playing.length > 0 ? playing : games;
  // The user may have changed games since the last board, though not from an app that is one game's own.
  const others = likely.some(isStranger) ? [] : games.filter((game) => !likely.includes(game));
  const { beforeBoard, afterBoard } = knownScreens(likely, others, remembered);
  const known = matchScreen(matcher, beforeBoard, games, hints);
  if (known) return known;
  const wasRead = afterBoard.filter(({ facts }) => facts.source === 'read');
  // A result screen that was read before is as little worth a first sight as a picture that is passing.
  const passing =
    hints.passing || (!hints.overdue && matchScreen(matcher, wasRead, games, hints) !== undefined);
  const scene = findBoard(matcher, games, { ...hints, passing }, aids);
  if (scene.kind !== 'unknown' && scene.kind !== 'filled') return scene;
  // A restart button that is always there would take a won level back.
  const context = { ...hints, overdue: hints.overdue && scene.kind === 'unknown' };
  return matchScreen(matcher, afterBoard, games, context) ?? scene;
}

export interface Aids extends BoardAids {
  readonly words?: Words;
  readonly screens?: ScreenReader;
}

/** `perceive`, with each button's words checked. One that says the wrong thing is skipped, in the hints returned. */
export async function perceiveAndVet(
  frame: Frame,
  games: readonly Game[],
  hints: Hints,
  aids: Aids = {},
): Promise<{ scene: Scene; hints: Hints }> {
  const { words, screens } = aids;
  const scene = perceive(frame, games, hints, screens?.screens(hints.afterWin, hints.inAdvert), aids);
  if (scene.kind === 'board' && !scene.restart && scene.drawn.length > 1)
    return { scene: { ...scene, restart: screens?.restartIn(frame) }, hints };
  if (scene.kind !== 'screen' || scene.action === 'wait' || scene.action === 'stop') return { scene, hints };
  const { key, button, after } = scene;
  // A screen that is only guessed at could be any pop-up with a button of its colour.
  const isPopup = after && !isDeepStrictEqual(button, hints.checked) && showsPopup(frame, button.box);
  const saysTheSame = async (reader: Words): Promise<boolean> =>
    (await reader.mayPress(frame, wordsBoxOf(button), scene.words)) &&
    (scene.wording === undefined || reader.keepsTo(frame, button, scene.wording));
  const isVetted = !words || scene.words === '×' || screens?.isFreshlyRead(key);
  if (!isPopup && (isVetted || (await saysTheSame(words)))) return { scene, hints };
  return perceiveAndVet(frame, games, { ...hints, skip: [...(hints.skip ?? []), key] }, aids);
}
