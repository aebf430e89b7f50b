import { randomFillSync } from 'node:crypto';
import { gzipSync } from 'node:zlib';
import type { Frame } from '../src/device/frame.js';
import type { PhoneOptions } from '../test/support/sim/options.js';
import { TestPhone } from '../test/support/test-phone.js';

/**
 * Bytes a pixel under `gzip -1`, from the real screenshots at 1080×1920: the larger of the two full-size
 * levels, and the result screen, which exists only as a scaled-up video frame and so errs on the large side.
 * A streamed JPEG is padded to the size that the frames of the real recording have.
 */
const REAL_BYTES_A_PIXEL = {
  level: 541_604 / (1080 * 1920),
  result: 1_557_149 / (1080 * 1920),
  streamed: 86_000 / (720 * 1600),
};
/** The two lowest bits of red, green and blue: no eye sees them, and no compressor can drop them. */
const GRAIN = 0x030303;

const packedBytes = ({ data }: Frame): number => gzipSync(data, { level: 1 }).length;

/** A phone whose flat drawings are given grain until they compress as badly as real screens. */
export class TexturedPhone extends TestPhone {
  constructor(options: PhoneOptions, screenName?: () => string) {
    super(options);
    const { camera } = this.system;
    const paint = camera.paint.bind(camera);
    const plain = this.screenshot();
    const { width, height } = plain;
    const grain = randomFillSync(new Uint32Array(width * height)).map((bits) => bits & GRAIN);
    const roughen = <Painted extends Frame>(frame: Painted, share: number): Painted => {
      const pixels = new Uint32Array(frame.data.buffer, frame.data.byteOffset, width * height);
      for (let row = 0; row < height; row++) {
        if (Math.floor(row * share) === Math.floor((row + 1) * share)) continue;
        for (let at = row * width; at < (row + 1) * width; at++) pixels[at] ^= grain[at];
      }
      return frame;
    };
    const flatBytes = packedBytes(plain);
    const grainBytes = (packedBytes(roughen(plain, 0.25)) - flatBytes) / 0.25;
    const shareFor = (bytesAPixel: number): number =>
      Math.min(1, (bytesAPixel * width * height - flatBytes) / grainBytes);
    const kind = (): 'level' | 'result' =>
      /board|filled|entering/.test(screenName?.() ?? this.game.screen) ? 'level' : 'result';
    const jpegOf = camera.jpegOf.bind(camera);
    camera.jpegOf = async (frame) => {
      const jpeg = await jpegOf(frame);
      const realBytes = Math.round(REAL_BYTES_A_PIXEL.streamed * frame.width * frame.height);
      return Buffer.concat([jpeg], Math.max(jpeg.length, realBytes));
    };
    camera.paint = (surface) => roughen(paint(surface), shareFor(REAL_BYTES_A_PIXEL[kind()]));
  }
}
