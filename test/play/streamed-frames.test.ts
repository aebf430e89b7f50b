import { readdirSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { decodePicture } from '../../src/image/decode.js';
import { decodeStreamed } from '../../src/image/decode-streamed.js';
import { sharpFromFrame } from '../../src/image/load-sharp.js';
import { blocksOf, blocksOutside } from '../../src/pixels/blocks.js';
import { Motion } from '../../src/pixels/motion.js';
import { perceive } from '../../src/play/observe/perceive.js';
import { exampleOf } from '../../src/vision/examples/example.js';
import { readBoard } from '../../src/vision/read-board.js';
import { shippedGames } from '../support/games.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { TestPhone } from '../support/test-phone.js';

/** As minicap sends it. */
async function streamed(frame) {
  const small = { width: (frame.width * 2) / 3, height: (frame.height * 2) / 3 };
  const jpeg = await (await sharpFromFrame(frame)).resize(small).jpeg({ quality: 90 }).toBuffer();
  return decodeStreamed(jpeg, small, frame);
}

const screenshotOf = (game) => new TestPhone({ width: 1080, height: 1920, game }).screenshot();
const offset = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

it('agrees with its screenshot wherever a hard edge falls', async () => {
  for (let edge = 200; edge < 206; edge++) {
    const data = new Uint8Array(1080 * 1080 * 4).fill(255).fill(0, edge * 1080 * 4);
    const frame = { width: 1080, height: 1080, data };
    expect(blocksOutside(blocksOf(frame), [blocksOf(await streamed(frame))])).toEqual([]);
  }
});

it('is no new picture beside its screenshot', async () => {
  const [frame, motion] = [screenshotOf({}), new Motion()];
  motion.note(frame, 0);
  expect(motion.note(await streamed(frame), 100).settledMs).toBe(100);
});

it("is read by a screenshot's examples, in the phone's pixels, without being enlarged", async () => {
  const [first, second] = [1, 2].map((seed) => screenshotOf({ seed }));
  const { board, lattice } = readBoard(first);
  const examples = [exampleOf(first, board, lattice)];
  for (const frame of [first, second]) {
    const { reduced } = await streamed(frame);
    const seen = readBoard({ width: 1080, height: 1920, reduced }, { examples, examplesOnly: true });
    const whole = readBoard(frame, { examples });
    expect(seen.board).toEqual(whole.board);
    expect(offset(seen.lattice.origin, whole.lattice.origin)).toBeLessThan(whole.lattice.pitchX / 20);
  }
});

describe.skipIf(!hasShared)('the real recording', () => {
  it('shows the same through the stream, frame by frame', async () => {
    const folder = sharedPath('screens/yibihua/transition');
    const gist = (frame) => {
      const { kind, name, rows } = perceive(frame, shippedGames(), { game: 'yibihua', passing: true });
      return { kind, name, rows };
    };
    for (const file of readdirSync(folder)) {
      const full = await sharp(readFileSync(`${folder}/${file}`))
        .resize(1080, 1920)
        .png({ compressionLevel: 0 })
        .toBuffer();
      const frame = await decodePicture(full);
      expect(gist(await streamed(frame)), file).toEqual(gist(frame));
    }
  });
});
