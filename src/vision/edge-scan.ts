import type { Frame } from '../device/frame.js';

/** How sharply the colour changes at every pixel of evenly spaced rows, or columns, of a frame. */
export interface LineScan {
  readonly lines: number;
  readonly length: number;
  /** Line after line. */
  readonly strength: Uint8Array;
  /** The greatest strength in each `BLOCK` of the above, so that even stretches can be skipped. */
  readonly peaks: Uint8Array;
  /** All the lines added up. */
  readonly profile: Float32Array;
}

export interface EdgeScan {
  readonly rows: LineScan;
  readonly columns: LineScan;
  /** Line `n` lies at `linePosition(spacing, n)`. */
  readonly spacing: number;
  /** A change is measured over this many pixels, so that an enlarged, soft edge still counts. */
  readonly lag: number;
}

export const BLOCK = 16;

export function linePosition(spacing: number, line: number): number {
  return line * spacing + (spacing >> 1);
}

/** Lines are sparse, but each is read at full resolution, because a gap between tiles can be one pixel. */
export function scanEdges(frame: Frame): EdgeScan {
  const { width, height, data } = frame;
  const shorter = Math.min(width, height);
  const spacing = Math.max(4, Math.round(Math.max(shorter / 64, Math.max(width, height) / 200)));
  const lag = shorter > 1500 ? 4 : shorter > 800 ? 3 : 2;
  // Unlike a Uint32Array, a DataView reads whole pixels at any byte offset.
  const pixels = new DataView(data.buffer, data.byteOffset, data.byteLength);
  const rows = emptyScan(Math.floor(height / spacing), width);
  const columns = emptyScan(Math.floor(width / spacing), height);
  scanRows(pixels, width * 4, spacing, lag, rows);
  scanColumns(pixels, width * 4, spacing, lag, columns);
  return { rows, columns, spacing, lag };
}

function emptyScan(lines: number, length: number): LineScan {
  const strength = new Uint8Array(lines * length);
  return {
    lines,
    length,
    strength,
    peaks: new Uint8Array(Math.ceil(strength.length / BLOCK)),
    profile: new Float32Array(length),
  };
}

function scanRows(pixels: DataView, stride: number, spacing: number, lag: number, scan: LineScan): void {
  const sums = new Int32Array(scan.length);
  for (let line = 0; line < scan.lines; line++) {
    const first = linePosition(spacing, line) * stride;
    for (let x = 0; x < scan.length; x++) {
      const sum = sumOfThree(pixels, first + x * 4, stride);
      sums[x] = sum;
      if (x >= lag && sum !== sums[x - lag]) record(scan, line, x - lag + (lag >> 1), sum, sums[x - lag]);
    }
  }
}

/** All columns advance together, because walking down one at a time misses the cache at every pixel. */
function scanColumns(pixels: DataView, stride: number, spacing: number, lag: number, scan: LineScan): void {
  const recent = new Int32Array(scan.lines * lag);
  for (let y = 0; y < scan.length; y++) {
    const slot = (y % lag) * scan.lines;
    for (
      let line = 0, at = y * stride + linePosition(spacing, 0) * 4;
      line < scan.lines;
      line++, at += spacing * 4
    ) {
      const sum = sumOfThree(pixels, at, 4);
      const earlier = recent[slot + line];
      recent[slot + line] = sum;
      if (y >= lag && sum !== earlier) record(scan, line, y - lag + (lag >> 1), sum, earlier);
    }
  }
}

/** Ten bits a channel. Adding the pixels on either side of a line calms noise and leaves its edges sharp. */
function sumOfThree(pixels: DataView, at: number, across: number): number {
  const a = pixels.getInt32(at - across, true);
  const b = pixels.getInt32(at, true);
  const c = pixels.getInt32(at + across, true);
  const redAndBlue = (a & 0xff00ff) + (b & 0xff00ff) + (c & 0xff00ff);
  const green = (a & 0xff00) + (b & 0xff00) + (c & 0xff00);
  return (redAndBlue & 0x3ff) | (green << 2) | ((redAndBlue >> 16) << 20);
}

function record(scan: LineScan, line: number, position: number, a: number, b: number): void {
  const red = Math.abs((a & 0x3ff) - (b & 0x3ff));
  const green = Math.abs(((a >> 10) & 0x3ff) - ((b >> 10) & 0x3ff));
  const change = (Math.max(red, green, Math.abs((a >> 20) - (b >> 20))) / 3) | 0;
  const at = line * scan.length + position;
  const block = (at / BLOCK) | 0;
  scan.strength[at] = change;
  scan.profile[position] += change;
  if (change > scan.peaks[block]) scan.peaks[block] = change;
}
