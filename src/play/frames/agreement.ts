// Whether a stream shows what a screenshot does.
import type { Clock } from '../../device/clock.js';
import type { Frame } from '../../device/frame.js';
import type { FrameStream } from '../../device/frame-stream.js';
import { type Blocks, blocksOf, blocksOutside, upsideDown } from '../../pixels/blocks.js';
import { colourAt } from '../../pixels/colour.js';
import { spaced } from '../../pixels/statistics.js';

/** Blocks that may differ all the same: a camera's cut-out, or the screen's round corners. */
const STRAY_BLOCKS = 4;
/** What moves may be caught between two of the stream's frames. */
const SHARE_OF_MOVING = 0.25;
/** A screenshot is mostly taken this soon after it is asked for, and a stream that shows it later than this lags. */
const TAKEN_WITHIN_MS = 300;
const MOST_DELAY_MS = 170;
/** How many of the stream's frames one screenshot is held up against. */
const MOST_COMPARED = 6;
const BLACK = 8;
const ALONG = spaced(0.05, 0.95, 10);

/** Undefined where only what moved is different, as a stream may pass over a picture that flashes. */
function agrees(screenshot: Blocks, shown: readonly Blocks[]): boolean | undefined {
  const moving = new Set(shown.flatMap((one) => blocksOutside(one, [shown[0]])));
  const outside = blocksOutside(screenshot, shown);
  if (outside.filter((block) => !moving.has(block)).length > STRAY_BLOCKS) return false;
  return outside.length <= STRAY_BLOCKS + SHARE_OF_MOVING * moving.size || undefined;
}

async function agreesBetween(
  stream: FrameStream,
  screenshot: Blocks,
  fromMs: number,
  untilMs: number,
): Promise<boolean | undefined> {
  const inTime = stream.recent.filter(({ arrivedAtMs }) => arrivedAtMs <= untilMs);
  const around = inTime.slice(inTime.findLastIndex(({ arrivedAtMs }) => arrivedAtMs <= fromMs));
  const count = Math.min(MOST_COMPARED, around.length);
  const shown: Blocks[] = [];
  let hasAgreed: boolean | undefined = false;
  for (let taken = 0; taken < count && !hasAgreed; taken++) {
    const frame = await around[Math.round((taken * (around.length - 1)) / Math.max(1, count - 1))].decode();
    if (!frame) continue;
    shown.push(blocksOf(frame));
    hasAgreed = agrees(screenshot, shown);
  }
  return hasAgreed;
}

/** Holds a screenshot that has just arrived up against what was streamed around its time. Undefined if that proves nothing. */
export async function agreesInTime(
  stream: FrameStream,
  screenshot: Blocks,
  askedAtMs: number,
  clock: Clock,
): Promise<boolean | undefined> {
  const latestMs = clock.now() + MOST_DELAY_MS;
  const usualMs = Math.min(latestMs, askedAtMs + TAKEN_WITHIN_MS + MOST_DELAY_MS);
  await clock.sleep(usualMs - clock.now());
  // Its first frame came after the screenshot was asked for.
  if (stream.hasEnded || stream.recent[0]?.arrivedAtMs > askedAtMs) return undefined;
  const hasAgreed = await agreesBetween(stream, screenshot, askedAtMs, usualMs);
  if (hasAgreed !== false) return hasAgreed;
  // Either the stream lags a little, or a slow phone took its screenshot late.
  await clock.sleep(latestMs - clock.now());
  return latestMs > usualMs && (await agreesBetween(stream, screenshot, usualMs, latestMs))
    ? undefined
    : false;
}

/** A blank picture, or one that is the same upside down, would agree with a stream that is wrong. */
export const isTelling = (screenshot: Blocks): boolean => !agrees(screenshot, [upsideDown(screenshot)]);

/** A stream keeps its shape when the screen turns, so that its far end goes black. So does a torn or dark picture's. */
export function endsInBlack(frame: Frame): boolean {
  const { width, height } = frame;
  const isBlackAt = (across: number, along: number): boolean => {
    const [x, y] = width > height ? [along, across] : [across, along];
    return Math.max(...colourAt(frame, { x: x * width, y: y * height })) <= BLACK;
  };
  return [0.75, 0.82, 0.89, 0.96].every((along) => ALONG.every((across) => isBlackAt(across, along)));
}
