import { promisify } from 'node:util';
import { gunzipSync, gzip } from 'node:zlib';
import type { Frame } from '../device/frame.js';
import type { Snapshot } from '../play/observe/observer.js';
import type { FrameNote } from './entries.js';

/** The latest frame of each kind. */
export class LastFrames {
  readonly #latest = new Map<FrameNote['kind'], { note: FrameNote; frame: Frame }>();

  add({ look: { scene }, frame, mayKeep, hints, games }: Snapshot, index: number): void {
    const kind = scene.kind === 'unclear-line' ? 'unknown' : scene.kind;
    if (!frame || !mayKeep || kind === 'blank' || kind === 'filled') return;
    const shows = {
      kind,
      game: 'game' in scene ? scene.game : hints.game,
      screen: scene.kind === 'screen' ? scene.name : undefined,
    };
    this.#latest.set(kind, {
      note: { ...shows, width: frame.width, height: frame.height, index, hints, games: [...games] },
      frame,
    });
  }

  all(): Promise<{ note: FrameNote; bytes: Uint8Array }[]> {
    const pack = promisify(gzip);
    return Promise.all(
      [...this.#latest.values()].map(async ({ note, frame }) => ({
        note,
        bytes: await pack(frame.data, { level: 1 }),
      })),
    );
  }
}

export const packedFileOf = ({ kind }: FrameNote): string => `last-${kind}.rgba.gz`;

/** Throws unless the bytes hold just the frame that the note describes. */
export function unpackFrame({ width, height }: FrameNote, bytes: Uint8Array): Frame {
  const length = width * height * 4;
  const data = gunzipSync(bytes, { maxOutputLength: length });
  if (data.length !== length || width < 1 || !Number.isInteger(width) || !Number.isInteger(height))
    throw new RangeError(`${data.length} bytes are no frame of ${width}×${height}`);
  return { width, height, data };
}
