import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { decodePicture, looksLikePicture } from '../../src/image/decode.js';
import { encodePicture } from '../../src/image/encode.js';

const plain = (background = '#c83214', width = 40, height = 20) =>
  sharp({ create: { width, height, channels: 4, background } });
const text = (content: string) => new TextEncoder().encode(content);

describe('decodePicture', () => {
  it.each([
    ['PNG with alpha', plain().png(), [200, 50, 20]],
    ['PNG without alpha', plain().removeAlpha().png(), [200, 50, 20]],
    ['16-bit PNG', plain().toColourspace('rgb16').png(), [200, 50, 20]],
    ['palette PNG', plain().png({ palette: true }), [200, 50, 20]],
    ['grey PNG', plain('#505050').removeAlpha().toColourspace('b-w').png(), [80, 80, 80]],
    ['16-bit grey PNG with alpha', plain('#505050').toColourspace('grey16').png(), [80, 80, 80]],
    ['transparent PNG', plain('#00000000').png(), [255, 255, 255]],
    ['JPEG', plain().jpeg(), [200, 50, 20]],
    ['WebP', plain().webp(), [200, 50, 20]],
  ])('reads a %s as RGBA', async (_, picture, colour) => {
    const { width, height, data } = await decodePicture(await picture.toBuffer());
    expect([width, height, data.length]).toEqual([40, 20, 40 * 20 * 4]);
    for (const [index, value] of colour.entries()) expect(Math.abs(data[index] - value)).toBeLessThan(4);
  });

  it('turns a picture as its EXIF tag says', async () => {
    const bytes = await plain().jpeg().withMetadata({ orientation: 6 }).toBuffer();
    expect(await decodePicture(bytes)).toMatchObject({ width: 20, height: 40 });
  });

  it.each(['png', 'jpeg', 'webp'] as const)('refuses a %s that is cut short', async (format) => {
    const data = Uint8Array.from({ length: 200 * 200 * 4 }, (_, index) => (index * index) % 251);
    const bytes = await encodePicture({ width: 200, height: 200, data }, format);
    for (const length of [14, bytes.length >> 1]) {
      await expect(decodePicture(bytes.subarray(0, length))).rejects.toMatchObject({ code: 'damaged' });
    }
  });

  it('refuses a huge picture by its header alone', async () => {
    const bytes = await plain().jpeg().toBuffer();
    const frameHeader = bytes.indexOf(Buffer.from([0xff, 0xc0]));
    bytes.writeUInt16BE(30_000, frameHeader + 5);
    bytes.writeUInt16BE(20_000, frameHeader + 7);
    await expect(decodePicture(bytes)).rejects.toMatchObject({ code: 'too-large', detail: '20000×30000' });
  });

  it.each([
    ['GIF', 'GIF89a\x01\0'],
    ['BMP', `BM${'\0'.repeat(12)}(\0\0\0`],
    ['HEIC', '\0\0\0\x18ftypheic'],
  ])('names %s as a format that it does not read', async (detail, head) => {
    expect(looksLikePicture(text(head))).toBe(true);
    await expect(decodePicture(text(head))).rejects.toMatchObject({ code: 'unsupported-format', detail });
  });

  it.each(['', 'S#\n##\n', 'BMW boards, one to a line'])(
    'does not take %j for a picture',
    async (content) => {
      expect(looksLikePicture(text(content))).toBe(false);
      await expect(decodePicture(text(content))).rejects.toMatchObject({ code: 'not-a-picture' });
    },
  );
});

describe('encodePicture', () => {
  it('keeps every colour in a PNG and ignores alpha', async () => {
    const data = Uint8Array.of(9, 1, 2, 3, 0, 250, 251, 252, 77).subarray(1);
    const frame = await decodePicture(await encodePicture({ width: 2, height: 1, data }, 'png'));
    expect([...frame.data]).toEqual([1, 2, 3, 255, 250, 251, 252, 255]);
  });
});
