import { expect, it } from 'vitest';
import { decodePicture } from '../../src/image/decode.js';
import { thumbnailOf } from '../../src/image/thumbnail.js';

it("is made from a streamed frame's own pixels, whatever their alpha", async () => {
  const data = new Uint8Array(72 * 160 * 4).map((_, at) => [200, 100, 50, 0][at % 4]);
  const streamed = {
    width: 108,
    height: 240,
    reduced: { width: 72, height: 160, data },
    get data() {
      throw new Error('enlarged');
    },
  };
  const { jpeg, ...size } = await thumbnailOf(streamed, 120);
  const picture = await decodePicture(jpeg);
  expect(size).toEqual({ width: 54, height: 120 });
  expect(picture).toMatchObject(size);
  for (const [channel, value] of [200, 100, 50].entries())
    expect(picture.data[channel]).toBeCloseTo(value, -1);
});
