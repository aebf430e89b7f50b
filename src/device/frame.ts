export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A picture as RGBA bytes, row by row with no padding. Alpha is ignored. */
export interface Frame extends Size {
  readonly data: Uint8Array;
  /** A streamed frame's own, fewer pixels. `data` is enlarged from them when first used, which is costly. */
  readonly reduced?: Frame;
}

/** For work that comes out alike at any size. */
export const smallestOf = (frame: Frame): Frame => frame.reduced ?? frame;

/** A position in a frame's pixels. */
export interface ScreenPoint {
  readonly x: number;
  readonly y: number;
}

export interface ScreenBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

export type Rgb = readonly [red: number, green: number, blue: number];

export function boxContains(box: ScreenBox, { x, y }: ScreenPoint): boolean {
  return x >= box.left && x <= box.left + box.width && y >= box.top && y <= box.top + box.height;
}

export const distance = (a: ScreenPoint, b: ScreenPoint): number => Math.hypot(a.x - b.x, a.y - b.y);

export function boxCentre(box: ScreenBox): ScreenPoint {
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** What a secure window or a dark panel gives. A prime stride keeps the samples off any one column. */
export function isBlack(frame: Frame): boolean {
  const { data } = smallestOf(frame);
  for (let at = 0; at < data.length; at += 4 * 101) {
    if (data[at] > 8 || data[at + 1] > 8 || data[at + 2] > 8) return false;
  }
  return true;
}
