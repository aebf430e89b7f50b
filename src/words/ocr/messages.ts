import type { Frame, ScreenBox } from '../../device/frame.js';
import type { TextLine } from '../text-line.js';

export type OcrRequest =
  /** Finds the lines in a copy of the picture at `scale`, then reads them at full size. */
  | { readonly kind: 'screen'; readonly picture: Frame; readonly scale: number }
  /** The picture is one button or title. */
  | { readonly kind: 'label'; readonly picture: Frame }
  /** Each box holds one line, and gives one. */
  | { readonly kind: 'lines'; readonly picture: Frame; readonly boxes: readonly ScreenBox[] };

/** The lines, or what went wrong. */
export type Reply = TextLine[] | string;

export interface ModelFiles {
  readonly detectionPath: string;
  readonly recognitionPath: string;
  readonly dictionaryPath: string;
}
