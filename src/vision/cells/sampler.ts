import type { Cell } from '../../puzzle/board.js';
import type { Colour } from '../colour.js';
import { type Lattice, pointAt } from '../lattice.js';
import { colourAt, type Picture } from '../picture.js';
import { type Face, measureFace } from './face.js';
import { keyOf, type Side, STEPS } from './grid.js';

/** A picture addressed by rows and columns, so that nothing after it knows of pixels or perspective. */
export class Sampler {
  readonly picture: Picture;
  readonly lattice: Lattice;
  /** One pixel, in pitches. */
  readonly pixel: number;
  /** From a tile's centre to just inside its edge, clear of blur and of the lattice's error, in pitches. */
  readonly reach: number;
  /** Whether tiles touch, or have no more than a hairline between them. */
  readonly isTight: boolean;
  /** The cells in which a shape of a tile's size was found. */
  readonly shapes: readonly Cell[];
  readonly #shapeKeys: ReadonlySet<number>;
  readonly #faces = new Map<number, Face>();

  constructor(picture: Picture, lattice: Lattice, shapes: readonly Cell[] = []) {
    this.shapes = shapes;
    this.#shapeKeys = new Set(shapes.map(keyOf));
    this.picture = picture;
    this.lattice = lattice;
    this.pixel = 1 / Math.min(lattice.pitchX, lattice.pitchY);
    this.isTight = lattice.tileShare > 1 - 4 * this.pixel;
    this.reach = lattice.tileShare / 2 - Math.max(0.055 * lattice.tileShare, 1.5 * this.pixel);
  }

  at(row: number, column: number): Colour {
    const { origin, pitchX, pitchY, perspective } = this.lattice;
    // A frame takes tens of thousands of samples, so the upright case makes no object.
    if (!perspective) return colourAt(this.picture, origin.x + column * pitchX, origin.y + row * pitchY);
    const { x, y } = pointAt(this.lattice, row, column);
    return colourAt(this.picture, x, y);
  }

  /** See `towards`. */
  near(cell: Cell, side: Side, out: number, along = 0): Colour {
    const step = STEPS[side];
    return this.at(cell[0] + step[0] * out + step[1] * along, cell[1] + step[1] * out - step[0] * along);
  }

  /** The colours on a straight way, about a pixel apart. */
  ray(from: Cell, to: Cell): Colour[] {
    const a = pointAt(this.lattice, from[0], from[1]);
    const b = pointAt(this.lattice, to[0], to[1]);
    const steps = Math.max(1, Math.ceil(Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y))));
    const dx = (b.x - a.x) / steps;
    const dy = (b.y - a.y) / steps;
    const colours = new Array<Colour>(steps + 1);
    for (let step = 0; step <= steps; step++)
      colours[step] = colourAt(this.picture, a.x + dx * step, a.y + dy * step);
    return colours;
  }

  shows([row, column]: Cell): boolean {
    const { x, y } = pointAt(this.lattice, row, column);
    return x >= 0 && y >= 0 && x < this.picture.width && y < this.picture.height;
  }

  hasShape(cell: Cell): boolean {
    return this.#shapeKeys.has(keyOf(cell));
  }

  face(cell: Cell): Face {
    const face = this.#faces.get(keyOf(cell)) ?? measureFace(this, cell);
    this.#faces.set(keyOf(cell), face);
    return face;
  }
}
