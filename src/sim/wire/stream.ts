/** The computer's end of one adb stream. */
export interface Peer {
  /** Must not change or keep the data once `end` has resolved. */
  write(data: Buffer): void;
  /** Resolves once everything written has gone out, or never can. */
  end(): Promise<void>;
  /** Cuts the stream and drops what has not gone out. */
  destroy(): void;
}

/** The phone's end of one adb stream. */
export interface Stream {
  receive(data: Buffer): void;
  /** The computer's end has closed. */
  hangUp(): void;
}
