import type { Frame, ScreenPoint } from '../../src/device/frame.js';
import { jpeg } from './distortions.js';
import { Random } from './random.js';
import type { Sample } from './sample.js';

/** As a share of the screen's width. */
const BEZEL = 0.05;
const CAMERA_DISTANCE = 1.6;
const MOST_TURN = 10;
const MOST_TILT = 15;

/**
 * A made-up photograph of a phone that shows the sample: turned by up to 10°, tilted by up to 15° each way,
 * on a wooden desk, under uneven and tinted light, slightly blurred, grainy and compressed.
 */
export async function photographed(sample: Sample, seed: number, width = 1200): Promise<Sample> {
  const random = new Random(seed);
  const { frame: screen, truth } = sample;
  const height = Math.round((width * 4) / 3);
  const angle = (most: number): number => (random.between(-most, most) * Math.PI) / 180;
  const [turn, tiltX, tiltY] = [angle(MOST_TURN), angle(MOST_TILT), angle(MOST_TILT)];
  const zoom = Math.min(width / screen.width, height / screen.height) * random.between(0.7, 0.82);
  const far = CAMERA_DISTANCE * Math.max(screen.width, screen.height);
  const [depthX, depthY] = [Math.sin(tiltX) / far, Math.sin(tiltY) / far];
  const [narrowX, narrowY, cos, sin] = [
    Math.cos(tiltX) * zoom,
    Math.cos(tiltY) * zoom,
    Math.cos(turn),
    Math.sin(turn),
  ];
  const toPhoto = (point: ScreenPoint): ScreenPoint => {
    const [u, v] = [point.x - screen.width / 2, point.y - screen.height / 2];
    const depth = 1 + u * depthX + v * depthY;
    const [x, y] = [(u * narrowX) / depth, (v * narrowY) / depth];
    return { x: width / 2 + x * cos - y * sin, y: height / 2 + x * sin + y * cos };
  };
  const tint = [0, 1, 2].map(() => random.between(0.85, 1));
  const lamp = { x: random.between(0, width), y: random.between(0, height), fall: random.between(0.15, 0.4) };
  const data = new Uint8ClampedArray(width * height * 4).fill(255);
  const bezel = BEZEL * screen.width;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [dx, dy] = [x + 0.5 - width / 2, y + 0.5 - height / 2];
      const [p, q] = [(dx * cos + dy * sin) / narrowX, (dy * cos - dx * sin) / narrowY];
      const depth = 1 / (1 - p * depthX - q * depthY);
      const [u, v] = [p * depth + screen.width / 2, q * depth + screen.height / 2];
      const outside = Math.max(-u, u - screen.width, -v, v - screen.height);
      const light = 1 - (lamp.fall * ((x - lamp.x) ** 2 + (y - lamp.y) ** 2)) / height ** 2;
      const wood = outside > bezel ? 150 + 25 * Math.sin(y / 9 + 3 * Math.sin(x / 170)) : 0;
      for (let channel = 0; channel < 3; channel++) {
        const value =
          outside > bezel
            ? wood * (1 - 0.22 * channel)
            : outside > 0
              ? 18
              : 12 + 0.93 * blurredAt(screen, u, v, 0.6 / zoom, channel);
        data[(y * width + x) * 4 + channel] = value * light * tint[channel] + random.between(-5, 5);
      }
    }
  }
  return jpeg(85)({
    name: `${sample.name} photo ${seed}`,
    frame: { width, height, data: new Uint8Array(data.buffer) },
    truth: truth && {
      ...truth,
      place: truth.place && { start: toPhoto(truth.place.start), pitch: truth.place.pitch * zoom },
    },
  });
}

function blurredAt(
  { width, height, data }: Frame,
  x: number,
  y: number,
  radius: number,
  channel: number,
): number {
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.min(width - 1, Math.max(0, Math.floor(x + (corner & 1 ? radius : -radius))));
    const row = Math.min(height - 1, Math.max(0, Math.floor(y + (corner & 2 ? radius : -radius))));
    sum += data[(row * width + column) * 4 + channel];
  }
  return sum / 4;
}
