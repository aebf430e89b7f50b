export type StoreErrorCode = 'unreadable' | 'unwritable' | 'not-json' | 'bad-field' | 'newer-format';

export class StoreError extends Error {
  constructor(
    readonly code: StoreErrorCode,
    readonly file: string,
    /** The system's error code, a line and column, or a field and what is wrong with it. */
    readonly detail: string,
  ) {
    super(`${file}: ${code}: ${detail}`);
  }
}
