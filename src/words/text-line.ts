import type { ScreenBox } from '../device/frame.js';

export interface TextLine {
  readonly text: string;
  /** In the frame's pixels. It spans the characters that were read, without an icon beside them. */
  readonly box: ScreenBox;
  /** The model's mean belief in the characters, from 0 to 1. */
  readonly confidence: number;
}
