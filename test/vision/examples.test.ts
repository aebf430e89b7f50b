import { expect, it } from 'vitest';
import { Host } from '../../src/bot/connect/host.js';
import { boardToRows } from '../../src/puzzle/board.js';
import { examplesOf } from '../../src/store/boards-file.js';
import { exampleOf } from '../../src/vision/examples/example.js';
import { readBoard } from '../../src/vision/read-board.js';
import { scratchFolder } from '../support/cli.js';
import { smallPhone } from '../support/phones.js';

it('does not drift off the cells when each level is read by the example of the one before', () => {
  const levels = Array.from({ length: 30 }, (_, seed) =>
    smallPhone({ width: 360, height: 640, game: { seed } }).screenshot(),
  );
  let examples = [];
  for (const frame of levels) {
    const { board, lattice } = readBoard(frame, { examples });
    const { origin, pitchX } = readBoard(frame).lattice;
    expect(Math.hypot(lattice.origin.x - origin.x, lattice.origin.y - origin.y)).toBeLessThan(0.08 * pitchX);
    examples = [exampleOf(frame, board, lattice)];
  }
});

it('takes no block of cells for one, on a smaller screen than that of the example', () => {
  const levelOn = (width: number, seed: number) =>
    smallPhone({ width, height: (width * 16) / 9, game: { seed, tiles: [24, 46] } });
  const examples = examplesOf(new Host({ configDir: scratchFolder() }).store.folders, 'yibihua');
  for (const small of [levelOn(360, 25), levelOn(540, 23), levelOn(720, 24)])
    expect(boardToRows(readBoard(small.screenshot(), { examples }).board)).toEqual(small.game.board);
});
