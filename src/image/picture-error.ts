/** Twice a 4K screen and more; as RGBA it is 100 MB. */
export const MAX_PIXELS = 25_000_000;

export type PictureErrorCode =
  'not-a-picture' | 'unsupported-format' | 'too-large' | 'damaged' | 'out-of-memory';

export class PictureError extends Error {
  override readonly name = 'PictureError';

  constructor(
    readonly code: PictureErrorCode,
    /** The format's name, or for `too-large` the size in pixels. */
    readonly detail: string = '',
    options?: ErrorOptions,
  ) {
    super(`${code} ${detail}`.trim(), options);
  }
}

/** As libvips, its codecs, glib, the loader and V8 put it. None of them gives a code. */
const NO_MEMORY =
  /out of memory|insufficient memory|not enough memory|bad_alloc|(cannot|unable to|failed to) allocate|allocation failed|error creating thread|failed to map segment/i;

export function isOutOfMemory(error: unknown): boolean {
  if (error instanceof PictureError) return error.code === 'out-of-memory';
  return error instanceof Error && NO_MEMORY.test(error.message);
}
