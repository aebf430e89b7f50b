import sharp, { type Sharp } from 'sharp';
import type { Frame, ScreenBox } from '../../src/device/frame.js';
import { frameFromSharp, sharpFromFrame } from '../../src/image/load-sharp.js';
import { Random } from './random.js';
import type { Sample } from './sample.js';

export type Distortion = (sample: Sample) => Promise<Sample>;

function changed(sample: Sample, frame: Frame, scale = 1, shiftX = 0, shiftY = 0): Sample {
  const { truth } = sample;
  return {
    ...sample,
    frame,
    truth: truth && {
      ...truth,
      place: truth.place && {
        pitch: truth.place.pitch * scale,
        start: { x: truth.place.start.x * scale + shiftX, y: truth.place.start.y * scale + shiftY },
      },
    },
  };
}

function through(
  edit: (picture: Sharp, frame: Frame) => Sharp | Promise<Sharp>,
  scale = 1,
  shiftX = 0,
  shiftY = 0,
): Distortion {
  return async (sample) =>
    changed(
      sample,
      await frameFromSharp(await edit(await sharpFromFrame(sample.frame), sample.frame)),
      scale,
      shiftX,
      shiftY,
    );
}

export function jpeg(quality: number): Distortion {
  return through(async (picture) => sharp(await picture.jpeg({ quality }).toBuffer()));
}

export function crop(box: ScreenBox): Distortion {
  const [left, top] = [Math.round(box.left), Math.round(box.top)];
  const size = {
    width: Math.round(box.left + box.width) - left,
    height: Math.round(box.top + box.height) - top,
  };
  return through((picture) => picture.extract({ left, top, ...size }), 1, -left, -top);
}

function scaled(scale: number): Distortion {
  return through((picture, { width }) => picture.resize(Math.round(width * scale)), scale);
}

async function grain(sample: Sample): Promise<Sample> {
  const random = new Random(1);
  const noisy = Uint8ClampedArray.from(sample.frame.data);
  for (let at = 0; at < noisy.length; at++) noisy[at] += random.between(-5, 5);
  return changed(sample, { ...sample.frame, data: new Uint8Array(noisy.buffer) });
}

export const DISTORTIONS = {
  'scale 0.5': scaled(0.5),
  'scale 0.75': scaled(0.75),
  'scale 1.5': scaled(1.5),
  padding: through((picture) => picture.extend({ left: 310, right: 170, top: 93, bottom: 40 }), 1, 310, 93),
  'JPEG quality 50': jpeg(50),
  'warm tint': through((picture) => picture.linear([1, 0.89, 0.7], [0, 0, 0])),
  '60% brightness': through((picture) => picture.linear(0.6, 0)),
  // Display P3 values shown as if they were sRGB, and so less saturated.
  'wide colour': through((picture) =>
    picture.recomb([
      [0.82, 0.18, 0],
      [0.03, 0.97, 0],
      [0.02, 0.07, 0.91],
    ]),
  ),
  'noise ±5': grain,
} satisfies Record<string, Distortion>;
