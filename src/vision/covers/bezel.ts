import type { Sampler } from '../cells/sampler.js';
import { brightness, type Colour, distance } from '../colour.js';
import { colourAt, type Picture } from '../picture.js';
import { shareOf, spaced } from '../statistics.js';

const MAX_BEZEL_BRIGHTNESS = 42;
const SAME_PADDING = 3;

/** In a photograph, black beside the board is the phone's rim: no line, and no cover. */
export function mayBeBezel({ lattice, picture }: Sampler, colour: Colour): boolean {
  return (
    (picture.isGrainy || lattice.perspective !== undefined) && brightness(colour) <= MAX_BEZEL_BRIGHTNESS
  );
}

/** Whether a colour lies along all four edges of the picture, as padding around a screenshot does. */
export function isPadding(picture: Picture, colour: Colour): boolean {
  const { width, height } = picture;
  const shares = spaced(0, 1, 20);
  const edges = [0, 1].flatMap((end) => [
    shares.map((share) => colourAt(picture, share * width, end * height)),
    shares.map((share) => colourAt(picture, end * width, share * height)),
  ]);
  return edges.every((edge) => shareOf(edge, (other) => distance(other, colour) <= SAME_PADDING) >= 0.7);
}
