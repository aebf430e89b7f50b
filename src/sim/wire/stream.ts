/** The computer's end of one adb stream. */
export interface Peer {
  write(data: Buffer): void;
  end(): void;
}

/** The phone's end of one adb stream. */
export interface Stream {
  receive(data: Buffer): void;
  /** The computer's end has closed. */
  hangUp(): void;
}
