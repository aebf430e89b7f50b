import type { Frame, Size } from '../../device/frame.js';
import { loadSharp } from '../../image/load-sharp.js';
import { Canvas } from '../paint/canvas.js';
import type { Stage } from '../paint/stage.js';
import type { Surface } from './surface.js';

/** Paints what the screen shows into pictures. */
export class FrameBuffer {
  readonly #stage: Stage;
  readonly #size: Size;

  constructor(stage: Stage, size: Size) {
    this.#stage = stage;
    this.#size = size;
  }

  paint(surface: Surface): Frame {
    const { width, height } = this.#size;
    const frame = { width, height, data: Buffer.allocUnsafeSlow(width * height * 4) };
    this.film(surface, frame);
    return frame;
  }

  /** For a stream, which has a size and buffers of its own. */
  film(surface: Surface, frame: Frame): void {
    surface.paint(new Canvas(frame, this.#stage));
  }

  async jpegOf({ width, height, data }: Frame): Promise<Uint8Array> {
    const picture = (await loadSharp())(data, { raw: { width, height, channels: 4 } });
    return picture.removeAlpha().jpeg({ quality: 90, optimiseCoding: false }).toBuffer();
  }
}
