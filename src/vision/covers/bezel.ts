import type { Sampler } from '../cells/sampler.js';
import { brightness, type Colour } from '../colour.js';

const MAX_BEZEL_BRIGHTNESS = 42;

/** In a photograph, black beside the board is the phone's rim: no line, and no cover. */
export function mayBeBezel({ lattice, picture }: Sampler, colour: Colour): boolean {
  return (
    (picture.isGrainy || lattice.perspective !== undefined) && brightness(colour) <= MAX_BEZEL_BRIGHTNESS
  );
}
