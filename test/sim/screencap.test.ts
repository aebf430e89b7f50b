import { gunzipSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { rig } from './rig.js';

const PIXELS = 540 * 960;
const header = (raw: Buffer) => [0, 4, 8].map((at) => raw.readUInt32LE(at));

it.each([
  [8, 12],
  [8.1, 16],
])('has on Android %d a header of %i bytes', async (android, length) => {
  const raw = await rig({ android }).bytes('screencap');
  expect([...header(raw), raw.length - PIXELS * 4]).toEqual([540, 960, 1, length]);
});

it('gives the same pixels raw, through gzip and as PNG', async () => {
  const { phone, bytes } = rig({ game: { name: 'meadow' } });
  const pixels = Buffer.from(phone.screenshot().data);
  expect(
    gunzipSync(await bytes('screencap 2>/dev/null | gzip -1'))
      .subarray(16)
      .equals(pixels),
  ).toBe(true);
  expect(
    (
      await sharp(await bytes('screencap -p'))
        .ensureAlpha()
        .raw()
        .toBuffer()
    ).equals(pixels),
  ).toBe(true);
});

it.each([
  ['RGBX_8888', 2, 'ff800000'],
  ['RGB_888', 3, 'ff8000'],
  ['RGB_565', 4, '00fc'],
  ['BGRA_8888', 5, '0080ffff'],
  ['RGBA_F16', 22, '003c04380000003c'],
  ['RGBA_1010102', 43, 'ff0b08c0'],
] as const)('writes orange in %s', async (pixelFormat, code, hex) => {
  const frame = { width: 100, height: 100, data: Buffer.alloc(40_000, 'ff8000ff', 'hex') };
  const raw = await rig({ app: { frame: () => frame }, quirks: { pixelFormat } }).bytes('screencap');
  expect(header(raw)[2]).toBe(code);
  expect(raw.subarray(16).toString('hex')).toBe(hex.repeat(10_000));
});

it.each([
  ['usb', 100 + (PIXELS * 4) / 35_000],
  ['wifi', 100 + (PIXELS * 4) / 4000],
] as const)('over %s takes %d ms and shows the moment of the call', (costs, ms) => {
  const { phone, open, wait } = rig({ costs });
  const before = Buffer.from(phone.screenshot().data);
  const call = open('exec:screencap');
  wait(99);
  phone.lock();
  expect(call.output()).toHaveLength(0);
  wait(ms - 100);
  expect(call.ended).toBe(false);
  wait(2);
  expect(call.output().subarray(16).equals(before)).toBe(true);
});

it('warns of several displays and defaults to the dark one', async () => {
  const { bytes, sh } = rig({ quirks: { displays: 'dark-default' } });
  expect(await sh('screencap | echo')).toMatch(/^\[Warning\] Multiple displays(.*\n){3}\n$/);
  const ids = (await sh('dumpsys SurfaceFlinger --display-id')).match(/\d{19}/g) ?? [];
  const corner = async (flags: string) => (await bytes(`screencap ${flags} 2>/dev/null`))[16];
  expect([await corner(''), await corner(`-d ${ids[0]}`), await corner(`-d ${ids[1]}`)]).toEqual([0, 0, 249]);
});

it.each([
  [10, 0, [540, 960], 1.5],
  [11, 0, [360, 640], 1],
  [11, 1, [640, 360], 1],
] as const)(
  'under a size override on Android %i, turned %i, is %j',
  async (android, rotation, size, scale) => {
    const { phone, bytes, sh } = rig({
      android,
      quirks: { rotation, overrideSize: { width: 360, height: 640 } },
    });
    expect(await sh('wm size')).toBe('Physical size: 540x960\nOverride size: 360x640\n');
    const raw = await bytes('screencap');
    const { x, y } = phone.game.solution[3];
    expect(header(raw).slice(0, 2)).toEqual(size);
    expect(raw[16 + 4 * (Math.round(y * scale) * size[0] + Math.round(x * scale))]).toBe(209);
    await sh(`input tap ${x} ${y}`);
    expect(phone.touches).toMatchObject([{ target: 'tile' }]);
  },
);

it('spoils only as many captures as asked', async () => {
  const { phone, bytes } = rig();
  const look = async () => {
    const raw = await bytes('screencap');
    if (raw.length === 0) return 'empty';
    return raw.length !== 16 + PIXELS * 4 || header(raw)[0] !== 540 ? 'corrupt' : `${raw[16]} ${raw.at(-4)}`;
  };
  phone.corruptFrames(2);
  expect([await look(), await look(), await look()]).toEqual(['corrupt', 'corrupt', '249 249']);
  const seen = [];
  for (const fault of ['emptyFrames', 'blackFrames', 'tornFrames'] as const) {
    phone[fault]();
    seen.push(await look());
  }
  phone.quirks.rawUnparsable = true;
  expect([...seen, await look()]).toEqual(['empty', '0 0', '249 0', 'corrupt']);
});
