import type { Hints } from '../observe/look.js';
import { isSpent } from './attempt.js';
import type { PlayState } from './state.js';
import { isOverdue } from './wait.js';
import { isAfterWin } from './win.js';

/** How long after a press a screen still counts as following straight from it. */
const FOLLOWS_PRESS_MS = 10_000;

export function hintsOf(state: PlayState): Hints {
  const { game, level, previous, lastPress, tries, buttons, sighting, wait } = state;
  // A board that is won may stand until its button is pressed.
  const known = level ?? (Object.keys(tries).length === 0 ? previous : undefined);
  const banned = Object.keys(buttons).filter((key) => buttons[key] === 'banned');
  const isInTheGame = wait.held?.kind === 'unknown-screen';
  return {
    game,
    // A won board is kept only while the next is played.
    winsKeptAs: state.score.wins > 1 ? state.config.likelyGame : undefined,
    level: known && {
      rows: known.rows,
      numbers: known.numbers,
      walls: known.walls,
      lattice: known.lattice,
      colours: known.colours,
      contrast: known.contrast,
      drawn: known.drawn,
      path: known.path,
      seenAtMs: known.seenAtMs,
      reach: known.reach,
    },
    // Time spent outside the game does not age a press that another screen may follow.
    lastPress: isInTheGame && (wait.held?.sameMs ?? 0) > FOLLOWS_PRESS_MS ? undefined : lastPress,
    afterWin: isAfterWin(state),
    overdue: isOverdue(state),
    checked: sighting?.scene.kind === 'screen' ? sighting.scene.button : undefined,
    skip: [...banned, ...Object.keys(tries).filter((key) => isSpent(state, key))],
  };
}
