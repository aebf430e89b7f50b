import { type Frame, smallestOf } from '../device/frame.js';
import type { Example } from './examples/example.js';
import { galleryOf } from './examples/gallery.js';
import { readByExamples, withExamples } from './examples/read-by-examples.js';
import { type StoredColours, withStoredColours } from './examples/stored-colours.js';
import { type BoardReading, refusal, scaledReading } from './reading.js';
import type { GridBeliefs } from './sight/beliefs.js';
import { readAtFirstSight } from './sight/first-sight.js';
import { Pyramid } from './sight/pyramid.js';

export interface ReadOptions {
  /** Boards of the same game, from `exampleOf`, newest first. Give the same array each time, as it is prepared once. */
  readonly examples?: readonly Example[];
  /** Nothing is read at first sight, which is several times slower. */
  readonly examplesOnly?: boolean;
  /** A board with no marked start is read, and its line may begin on any tile. */
  readonly anyStart?: boolean;
  /** The colours of a game's cells, as earlier releases kept them. They are ignored where they do not fit. */
  readonly look?: StoredColours;
}

const MIN_SIDE = 24;

/** Reads the one-line puzzle in a frame, or says why there is none to trust. */
export function readBoard(frame: Frame, options: ReadOptions = {}): BoardReading {
  const smallest = smallestOf(frame);
  const scale = frame.width / smallest.width;
  return scale === 1 ? read(frame, options, 1) : scaledReading(read(smallest, options, 1 / scale), scale);
}

/** `scale` is the frame's size over that of the screen, in whose pixels examples are placed. */
function read(
  frame: Frame,
  { examples = [], examplesOnly, anyStart, look }: ReadOptions,
  scale: number,
): BoardReading {
  if (Math.min(frame.width, frame.height) < MIN_SIDE) return refusal('no-tiles');
  const pyramid = new Pyramid(frame);
  const gallery = examples.length > 0 ? galleryOf(examples) : undefined;
  const checked = (reading: BoardReading): BoardReading =>
    reading.kind === 'board' && reading.board.anyStart && !anyStart && !gallery?.anyStart
      ? { ...refusal('no-start'), seen: reading }
      : reading;
  const known = gallery ? checked(readByExamples(pyramid, gallery, scale)) : refusal('no-tiles');
  if (known.kind === 'board' || examplesOnly) return known;
  const corrected = (beliefs: GridBeliefs): GridBeliefs =>
    gallery
      ? withExamples(pyramid, beliefs, gallery)
      : look
        ? withStoredColours(frame, beliefs, look)
        : beliefs;
  const seen = checked(readAtFirstSight(pyramid, corrected));
  return seen.kind === 'none' && seen.reason.code === 'no-tiles' ? known : seen;
}
