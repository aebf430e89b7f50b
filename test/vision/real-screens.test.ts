import { readFile } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { DISTORTIONS } from '../../bench/vision/distortions.js';
import { labelledSamples } from '../../bench/vision/labelled.js';
import { photographed } from '../../bench/vision/photo.js';
import { judge, type Sample } from '../../bench/vision/sample.js';
import { disc, rect } from '../../bench/vision/svg.js';
import { decodePicture } from '../../src/image/decode.js';
import { frameFromSharp, sharpFromFrame } from '../../src/image/load-sharp.js';
import { boardToRows } from '../../src/puzzle/board.js';
import { followLine } from '../../src/vision/follow-line.js';
import { readBoard } from '../../src/vision/read-board.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { mustRead } from './drawn-screens.js';

const load = async (name: string) => decodePicture(await readFile(sharedPath(`screens/${name}.png`)));

describe.skipIf(!hasShared)('real screenshots', () => {
  const samples: Sample[] = [];
  beforeAll(async () => {
    for await (const sample of labelledSamples(sharedPath('screens'))) samples.push(sample);
  });
  const named = (pattern: RegExp) => samples.filter(({ name }) => pattern.test(name));

  it('are all read as labelled', () => {
    const verdicts = samples.map((sample) => `${sample.name} ${judge(sample, readBoard(sample.frame))}`);
    expect(verdicts.length).toBeGreaterThanOrEqual(36);
    expect(verdicts.filter((verdict) => !verdict.endsWith(' right'))).toEqual([]);
  });

  // The benchmark tries every picture under every distortion.
  it.each(Object.keys(DISTORTIONS))('of a tall 一笔画完 level with the badge survive %s', async (name) => {
    const distorted = await DISTORTIONS[name](named(/level-237-badge/)[0]);
    expect(judge(distorted, readBoard(distorted.frame))).toBe('right');
  });

  it.each([
    [/level-42/, 1],
    [/rec-partial-641\./, 2],
    [/level-3-39/, 3],
  ])("like %s are read from a photograph, in the photograph's pixels", async (name, seed) => {
    const photo = await photographed(named(name)[0], seed, 600);
    const reading = mustRead(photo.frame);
    expect(reading.lattice.perspective).toBeDefined();
    expect(judge(photo, reading)).toBe('right');
  });

  it('with the cat in the top row are read under a friend badge', async () => {
    expect.hasAssertions();
    for (const sample of named(/^yibihua\/(level-1\.|rec-level-643)/)) {
      const { start, pitch } = sample.truth.place;
      const { width, height } = sample.frame;
      const radius = 0.435 * pitch;
      for (const overlap of [0.18, 0.36]) {
        for (const shift of [-0.06, 0.55]) {
          const [x, y] = [start.x + shift * pitch, start.y + (overlap - 0.445) * pitch - radius];
          const avatar = [0, 1, 2, 3, 4].map((ring) =>
            disc(x, y, radius - ring * 0.08 * pitch, ring % 2 ? [20, 90, 160] : [120, 30, 220]),
          );
          const badge = rect(0, y - radius, x, 2 * radius, [223, 223, 223]) + avatar.join('');
          const input = Buffer.from(`<svg width="${width}" height="${height}">${badge}</svg>`);
          const frame = await frameFromSharp((await sharpFromFrame(sample.frame)).composite([{ input }]));
          expect(judge(sample, readBoard(frame)), `${sample.name} ${overlap} ${shift}`).toBe('right');
        }
      }
    }
  });

  it('of a transition show the filled board, then nothing, then the next board growing clearer', async () => {
    const { board, lattice } = mustRead(await load('yibihua/rec-level-642'));
    const next = boardToRows(mustRead(await load('yibihua/rec-level-643')).board);
    const contrasts = new Map();
    for (let number = 1574; number <= 1610; number++) {
      const frame = await load(`yibihua/transition/${number}`);
      expect(followLine(frame, { board, lattice })?.length, `${number}`).toBe(
        number <= 1575 ? 43 : undefined,
      );
      // The result screen hardly changes while it waits.
      if (number > 1580 && number < 1597) continue;
      const reading = readBoard(frame);
      if (reading.kind === 'none') continue;
      expect(number).toBeGreaterThanOrEqual(1604);
      expect(boardToRows(reading.board)).toEqual(next);
      contrasts.set(number, reading.contrast);
    }
    expect(contrasts.get(1606)).toBeLessThan(contrasts.get(1608) * 0.7);
  });

  it.each([
    ['yibihua/rec-level-641', 'yibihua/rec-partial-641-one-step', 2],
    ['yibihua/rec-level-641', 'yibihua/rec-partial-641', 17],
    ['yibihua/rec-level-641', 'yibihua/rec-filled-641', 41],
    ['yibihua/rec-level-641', 'yibihua/rec-level-642', undefined],
    ['yibihua/rec-level-641', 'yibihua/rec-result-waiting', undefined],
    ['yibihua/rec-level-642', 'yibihua/rec-partial-642-one-left', 42],
    ['other-games/green-b', 'other-games/green-b-partial', 12],
    ['other-games/green-b', 'other-games/green-result', undefined],
  ])('are followed from %s to %s', async (first, later, length) => {
    const known = mustRead(await load(first));
    const frame = await load(later);
    expect(followLine(frame, known)?.length).toBe(length);
    expect(followLine(frame, { board: known.board, lattice: known.lattice })?.length).toBe(length);
  });
});

it.skipIf(!hasShared)(
  "other people's games are read as labelled, and other grids give no board",
  async () => {
    const verdicts = [];
    for await (const sample of labelledSamples(sharedPath('screens/strangers')))
      verdicts.push(`${sample.name} ${judge(sample, readBoard(sample.frame))}`);
    expect(verdicts.length).toBeGreaterThanOrEqual(48);
    expect(verdicts.filter((verdict) => !verdict.endsWith(' right'))).toEqual([]);
  },
);
