import { MINI_GAME_ACTIVITY, type Theme } from '../scene.js';
import { boardScene } from './board.js';
import { chapterScene } from './chapter.js';
import { PAPER } from './chrome.js';
import { resultScene } from './result.js';

/** Measured on real screenshots, by the number of columns. */
const PITCHES: Readonly<Record<number, number>> = { 4: 209, 5: 177.2, 6: 158.7, 7: 129.8 };
/** The tallest real board: 8 rows of 158.7, which reach under the friend badge. */
const TALLEST = 1270;

export const yibihua: Theme = {
  activity: MINI_GAME_ACTIVITY,
  background: PAPER,
  layout: (columns, rows, stage) => ({
    centreY: stage.height / 2,
    pitch: Math.min(PITCHES[Math.max(4, columns)] ?? 910 / columns, TALLEST / rows),
    fill: 0.89,
  }),
  board: boardScene,
  result(play) {
    const { chapters = true } = play.options;
    const length = chapters === true ? 15 : Number(chapters);
    const endsChapter = length > 0 && play.round.number % length === 0;
    return resultScene(play, endsChapter ? () => chapterScene(play) : play.nextLevel);
  },
};
