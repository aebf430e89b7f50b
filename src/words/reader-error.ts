type ReaderErrorCode = 'reader-unavailable' | 'reader-timeout' | 'reader-failed' | 'reader-closed';

export class ReaderError extends Error {
  constructor(
    readonly code: ReaderErrorCode,
    /** What the runtime said, such as the name of a missing file. */
    readonly detail: string = '',
  ) {
    super(detail ? `${code}: ${detail}` : code);
  }
}
