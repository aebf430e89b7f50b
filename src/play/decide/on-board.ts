import { distance } from '../../device/frame.js';
import { WAYS_TO_CLEAR } from '../../profiles/learnt.js';
import { boardFromRows, countTiles } from '../../puzzle/board.js';
import { cellCentre } from '../../vision/lattice.js';
import type { BoardScene, LookAt, PlacedBoard } from '../observe/look.js';
import { isClearing } from './clear-line.js';
import { draw } from './draw.js';
import { learn } from './habits.js';
import { judgeStroke } from './judge-stroke.js';
import { isPlainMiss } from './misses.js';
import type { PlayState, Step } from './state.js';
import { isSteady, sameRows, trackStreak } from './streak.js';
import { arrived, lookAgain } from './waiting.js';
import { countWin } from './win.js';

const FULL_CONTRAST = 0.95;

/** More tiles around the same start are the same level, of which something had hidden a part. */
function uncovers(before: PlacedBoard, now: PlacedBoard): boolean {
  const [part, whole] = [before, now].map(({ rows }) => boardFromRows(rows));
  const shift = distance(cellCentre(before.lattice, part.start), cellCentre(now.lattice, whole.start));
  if (countTiles(whole) <= countTiles(part) || shift > now.lattice.pitchX / 10) return false;
  if (Math.abs(before.lattice.pitchX - now.lattice.pitchX) > now.lattice.pitchX / 50) return false;
  const [down, across] = [whole.start[0] - part.start[0], whole.start[1] - part.start[1]];
  const shared = before.rows.flatMap((row, y) =>
    [...row].map((symbol, x) => [symbol, now.rows[y + down]?.[x + across]]),
  );
  return shared.every(([was, is]) => was === '.' || was === is);
}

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
    // Some games go straight on to the next level.
    if (!level.finished || level.unwatched || !fresh || uncovers(level, scene)) return begin(state);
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
