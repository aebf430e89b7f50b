import type { Frame } from '../device/frame.js';

/** How sharply the colour changes at every pixel of evenly spaced rows, or columns, of a frame. */
export interface LineScan {
  readonly lines: number;
  readonly length: number;
  /** Line after line. */
  readonly strength: Uint8Array;
}

export interface EdgeScan {
  readonly rows: LineScan;
  readonly columns: LineScan;
  /** Line `n` lies at `linePosition(spacing, n)`. */
  readonly spacing: number;
  /** A change is measured over this many pixels, so that an enlarged, soft edge still counts. */
  readonly lag: number;
}

export function linePosition(spacing: number, line: number): number {
  return line * spacing + (spacing >> 1);
}

/** Lines are sparse, but each is read at full resolution, because a gap between tiles can be one pixel. */
export function scanEdges(frame: Frame): EdgeScan {
  const { width, height, data } = frame;
  const shorter = Math.min(width, height);
  const spacing = Math.max(4, Math.round(Math.max(shorter / 64, Math.max(width, height) / 200)));
  const lag = shorter > 1500 ? 4 : shorter > 800 ? 3 : 2;
  const scan = (length: number, breadth: number, along: number, across: number): LineScan => {
    const lines = Math.floor(breadth / spacing);
    const strength = new Uint8Array(lines * length);
    const sums = new Int16Array(length * 3);
    for (let line = 0; line < lines; line++) {
      sumThreeLines(data, linePosition(spacing, line) * across, along, across, sums);
      measureChanges(sums, lag, strength.subarray(line * length, (line + 1) * length));
    }
    return { lines, length, strength };
  };
  return {
    rows: scan(width, height, 4, width * 4),
    columns: scan(height, width, width * 4, 4),
    spacing,
    lag,
  };
}

/** Adding the lines on either side calms noise without blurring the edges that cross them. */
function sumThreeLines(
  data: Uint8Array,
  first: number,
  along: number,
  across: number,
  sums: Int16Array,
): void {
  for (let out = 0, at = first; out < sums.length; out += 3, at += along) {
    sums[out] = data[at - across] + data[at] + data[at + across];
    sums[out + 1] = data[at - across + 1] + data[at + 1] + data[at + across + 1];
    sums[out + 2] = data[at - across + 2] + data[at + 2] + data[at + across + 2];
  }
}

function measureChanges(sums: Int16Array, lag: number, strength: Uint8Array): void {
  const ahead = lag * 3;
  for (let at = 0, out = lag >> 1; at + ahead < sums.length; at += 3, out++) {
    const change = Math.max(
      Math.abs(sums[at] - sums[at + ahead]),
      Math.abs(sums[at + 1] - sums[at + ahead + 1]),
      Math.abs(sums[at + 2] - sums[at + ahead + 2]),
    );
    strength[out] = (change / 3) | 0;
  }
}
