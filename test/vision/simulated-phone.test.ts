import { expect, it } from 'vitest';
import { SimulatedPhone } from '../../src/sim/index.js';
import { followLine } from '../../src/vision/follow-line.js';
import { mustRead } from './drawn-screens.js';

/** Eight rows of six reach under the friend badge. In these levels it lies on a corner tile. */
const UNDER_BADGE = [
  { height: 640, seed: 1, tiles: 43, corner: 38 },
  { height: 760, seed: 9, tiles: 41, corner: 21 },
];

it.each(UNDER_BADGE)(
  'followLine follows a line under the friend badge at 360×$height',
  async ({ height, seed, tiles, corner }) => {
    const phoneAt = (drawnTiles: number): SimulatedPhone =>
      new SimulatedPhone({ width: 360, height, game: { seed, tiles: [tiles, tiles], drawnTiles } });
    const known = mustRead(phoneAt(1).screenshot());
    for (const drawn of [corner, corner + 1, tiles - 2, tiles - 1])
      expect(followLine(phoneAt(drawn).screenshot(), known), `${drawn}`).toHaveLength(drawn);

    const phone = phoneAt(tiles - 1);
    for (const action of ['down', 'up'] as const) phone.touch(action, phone.game.solution[tiles - 1]);
    await expect.poll(() => phone.game.line, { interval: 5 }).toHaveLength(tiles);
    expect(followLine(phone.screenshot(), known)).toHaveLength(tiles);
  },
);
