import { WAYS_TO_CLEAR } from '../../profiles/learnt.js';
import type { BoardScene, LookAt } from '../observe/look.js';
import { isClearing } from './clear-line.js';
import { isPartOf } from './covers.js';
import { draw } from './draw.js';
import { learn } from './habits.js';
import { judgeStroke } from './judge-stroke.js';
import { isPlainMiss } from './misses.js';
import type { PlayState, Step } from './state.js';
import { isSteady, sameRows, trackStreak } from './streak.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

const FULL_CONTRAST = 0.95;

export function onBoard(previous: PlayState, look: LookAt<BoardScene>): Step {
  const { scene, capturedAtMs } = look;
  const streak = trackStreak(previous.streak, look);
  const contrastShare = scene.contrast / (previous.fullContrast ?? Number.NaN);
  const faint = contrastShare < FULL_CONTRAST;
  const fresh = scene.drawn.length === 1;
  const expected = previous.phase.name === 'advancing' && fresh && scene.fadesIn;
  const atOnce = expected && contrastShare >= FULL_CONTRAST;
  const isOld = previous.level && sameRows(previous.level.rows, scene.rows);
  const state = {
    ...(isOld
      ? { ...previous, awaited: undefined }
      : faint
        ? previous
        : arrived(previous, 'board', look, !atOnce)),
    streak,
  };
  const missed = isOld && !faint && isPlainMiss(previous, scene);
  if (!atOnce && !missed && !isSteady(streak, capturedAtMs, faint)) return lookAgain(state, look);

  const { phase, level } = state;
  const begin = (next: PlayState): Step => draw({ ...next, level: undefined }, look);
  if (level && !isOld) {
    // Some games go straight on to the next level. More tiles around the same start are the same one, uncovered.
    const isUncovered = isPartOf(level, { ...scene, frame: look.frame });
    if (!level.finished || level.unwatched || !fresh || isUncovered) return begin(state);
    const byItself = phase.name === 'confirming' ? { advancesByItself: true } : {};
    return learn(state, byItself, (learnt) => countWin(learnt, look, begin));
  }
  if (phase.name === 'confirming' && level) return judgeStroke(state, look, level, phase.stroke);
  if (phase.name !== 'clearing') return draw(state, look);
  if (scene.deadEnd) return isClearing(state, look) ? lookAgain(state, look) : draw(state, look);
  // A way counts as the game's own only once it has been up against the cheapest.
  const clearedBy = level?.couldCut ? WAYS_TO_CLEAR.find((way) => way === phase.way) : undefined;
  return learn(state, clearedBy ? { clearedBy } : {}, (next) => draw(next, look));
}
