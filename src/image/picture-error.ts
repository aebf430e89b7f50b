/** Twice a 4K screen and more; as RGBA it is 100 MB. */
export const MAX_PIXELS = 25_000_000;

export type PictureErrorCode = 'not-a-picture' | 'unsupported-format' | 'too-large' | 'damaged';

export class PictureError extends Error {
  override readonly name = 'PictureError';
  readonly code: PictureErrorCode;
  /** The format's name, or for `too-large` the size in pixels. */
  readonly detail: string;

  constructor(code: PictureErrorCode, detail = '', options?: ErrorOptions) {
    super(`${code} ${detail}`.trim(), options);
    this.code = code;
    this.detail = detail;
  }
}
