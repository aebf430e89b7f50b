import type { Frame, ScreenBox } from '../../device/frame.js';
import { BLACK, type Colour, mix } from './colour.js';
import { Raster } from './raster.js';
import { boxAround, type Stage } from './stage.js';

interface Placement {
  readonly x?: number;
  readonly y?: number;
  readonly scale?: number;
  /** Clockwise, in radians. */
  readonly turn?: number;
}

const circles: Float64Array[] = [];

/** The cosine and sine, in turn, at each of `steps + 1` points along each quarter of a circle. */
function unitCircle(steps: number): Float64Array {
  circles[steps] ??= Float64Array.from({ length: 8 * (steps + 1) }, (_, i) => {
    const [quarter, step] = [Math.floor(i / 2 / (steps + 1)), (i >> 1) % (steps + 1)];
    return (i % 2 === 0 ? Math.cos : Math.sin)(((quarter + step / (steps || 1)) * Math.PI) / 2);
  });
  return circles[steps];
}

/** Draws in stage units. A fade changes the colours that are drawn, so it costs no pass over the pixels. */
export class Canvas {
  readonly stage: Stage;
  readonly #raster: Raster;
  #transform: { cos: number; sin: number; x: number; y: number };
  #veil = { colour: BLACK, amount: 0 };

  /** The frame may differ in size from the display, as on an old phone under `wm size`. */
  constructor(frame: Frame, stage: Stage) {
    this.stage = stage;
    this.#raster = new Raster(frame);
    const { width, height } = stage.display;
    const fit = Math.min(frame.width / width, frame.height / height);
    this.#transform = {
      cos: stage.scale * fit,
      sin: 0,
      x: (frame.width - width * fit) / 2 + stage.marginPx * fit,
      y: (frame.height - height * fit) / 2,
    };
  }

  placed({ x = 0, y = 0, scale = 1, turn = 0 }: Placement, draw: () => void): void {
    const outer = this.#transform;
    const [originX, originY] = this.#project([x, y]);
    const cos = scale * Math.cos(turn);
    const sin = scale * Math.sin(turn);
    this.#transform = {
      cos: outer.cos * cos - outer.sin * sin,
      sin: outer.sin * cos + outer.cos * sin,
      x: originX,
      y: originY,
    };
    draw();
    this.#transform = outer;
  }

  /** Draws a 1080×1920 layout in the middle of the stage. */
  centred(draw: () => void): void {
    this.placed({ y: this.stage.drop }, draw);
  }

  /** Draws as if seen through a sheet of `colour` with opacity `amount`. */
  veiled(colour: Colour, amount: number, draw: () => void): void {
    const outer = this.#veil;
    const total = 1 - (1 - outer.amount) * (1 - amount);
    if (total > 0) this.#veil = { colour: mix(colour, outer.colour, outer.amount / total), amount: total };
    draw();
    this.#veil = outer;
  }

  clear(colour: Colour): void {
    this.#raster.clear(this.#seen(colour));
  }

  /** A convex outline, as alternating x and y. */
  polygon(corners: readonly number[], colour: Colour): void {
    this.#raster.fillConvex(this.#project(corners), this.#seen(colour));
  }

  rect({ left, top, width, height }: ScreenBox, colour: Colour, radius = 0): void {
    const radiusPx = radius * Math.hypot(this.#transform.cos, this.#transform.sin);
    const circle = unitCircle(Math.ceil(Math.sqrt(radiusPx) * 1.2));
    const corners = new Array<number>(circle.length);
    for (let i = 0; i < circle.length; i += 2) {
      const quarter = Math.floor((4 * i) / circle.length);
      corners[i] =
        (quarter === 0 || quarter === 3 ? left + width - radius : left + radius) + radius * circle[i];
      corners[i + 1] = (quarter < 2 ? top + height - radius : top + radius) + radius * circle[i + 1];
    }
    this.polygon(corners, colour);
  }

  disc(x: number, y: number, radius: number, colour: Colour): void {
    this.rect(boxAround(x, y, 2 * radius), colour, radius);
  }

  /** A line with round ends through alternating x and y. */
  line(points: readonly number[], thickness: number, colour: Colour): void {
    const half = thickness / 2;
    for (let i = 0; i + 3 < points.length; i += 2) {
      const dx = points[i + 2] - points[i];
      const dy = points[i + 3] - points[i + 1];
      const body = { left: -half, top: -half, width: Math.hypot(dx, dy) + thickness, height: thickness };
      this.placed({ x: points[i], y: points[i + 1], turn: Math.atan2(dy, dx) }, () =>
        this.rect(body, colour, half),
      );
    }
  }

  picture(picture: Frame, { left, top, width, height }: ScreenBox): void {
    const corners = this.#project([left, top, left + width, top + height]);
    // Rounded, so that a picture of the screen's size is copied pixel for pixel.
    this.#raster.copy(picture, corners.map(Math.round), this.#veil.colour, this.#veil.amount);
  }

  #seen(colour: Colour): Colour {
    return mix(colour, this.#veil.colour, this.#veil.amount);
  }

  #project(points: readonly number[]): number[] {
    const { cos, sin, x, y } = this.#transform;
    const projected = new Array<number>(points.length);
    for (let i = 0; i < points.length; i += 2) {
      projected[i] = x + points[i] * cos - points[i + 1] * sin;
      projected[i + 1] = y + points[i] * sin + points[i + 1] * cos;
    }
    return projected;
  }
}
