import { fadeIn, MINI_GAME_ACTIVITY, type Theme } from '../scene.js';
import { boardScene } from './board.js';
import { NIGHT } from './parts.js';
import { giftScene, resultScene } from './result.js';

const BOARD_TOP = 358;

export const lianyilian: Theme = {
  activity: `${MINI_GAME_ACTIVITY}01`,
  background: NIGHT,
  layout(columns, rows, stage) {
    // Real boards hang from the header, at a pitch of 164 for five rows and 125.3 for six or seven.
    const pitch = Math.min(rows <= 5 ? 164 : 125.3, 985 / columns, 980 / rows);
    return { centreY: BOARD_TOP + stage.drop + (rows * pitch) / 2, pitch, fill: 0.865 };
  },
  board: boardScene,
  result(play) {
    const { giftEvery = 5 } = play.options;
    const result = resultScene(play);
    const hasGift = giftEvery > 0 && play.round.number % giftEvery === 0;
    return fadeIn('result-opening', hasGift ? giftScene(play, result) : result, NIGHT, 250);
  },
};
