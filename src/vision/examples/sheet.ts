import { boxContains, type Frame, type Rgb } from '../../device/frame.js';
import { colourAt } from '../../pixels/colour.js';
import { wholeOf } from '../../pixels/resample.js';
import { count } from '../../pixels/statistics.js';
import type { Cell } from '../../puzzle/board.js';
import { Face, MIDDLE, nearest } from '../face.js';
import { type Lattice, placeOf, pointAt } from '../lattice.js';
import { outlineOf } from '../outline.js';
import type { Gallery, Kind } from './gallery.js';
import type { Likeness } from './overrule.js';

const KINDS: readonly Kind[] = ['#', '.', 'S', 'E'];
/**
 * How unlike its example each kind may be, in tolerances. Marks pulse, and keep their size when cells shrink.
 * A hole gets little room, because a tile that is partly hidden looks much like one.
 */
const ROOM: Readonly<Record<Kind, number>> = { '#': 1, '.': 0.6, S: 2.5, E: 2.5 };
/** The nearest kind must be this much nearer than the next. */
const MARGIN = 0.75;
const MOSTLY = 0.9;

/** One frame on one lattice, with what each cell is like. */
export class Sheet {
  readonly #faces = new Map<string, Face>();
  readonly #likenesses = new Map<string, Likeness>();

  constructor(
    readonly frame: Frame,
    readonly lattice: Lattice,
    readonly gallery: Gallery,
  ) {}

  /** Every cell that is like a tile. */
  tiles(): Cell[] {
    const { frame, lattice, gallery } = this;
    const [top, left] = placeOf(lattice, { x: 0, y: 0 }).map(Math.ceil);
    const [bottom, right] = placeOf(lattice, { x: frame.width, y: frame.height });
    const tiles: Cell[] = [];
    for (let row = top; row < bottom; row++)
      for (let column = left; column < right; column++) {
        const cell: Cell = [row + 0, column + 0];
        const hasColour = (off: number): boolean =>
          gallery.tileColours.has(colourAt(frame, pointAt(lattice, row + off, column + off / 2)));
        if ([0, -0.2, 0.2].some(hasColour) && this.isOutlined(cell) && this.likeness(cell) === '#')
          tiles.push(cell);
      }
    return tiles;
  }

  /** Whether the cell's centre is in the frame. */
  shows(cell: Cell): boolean {
    return boxContains(wholeOf(this.frame), pointAt(this.lattice, ...cell));
  }

  face(cell: Cell): Face {
    const face = this.#faces.get(`${cell}`) ?? Face.at(this.frame, this.lattice, cell);
    this.#faces.set(`${cell}`, face);
    return face;
  }

  isOutlined(cell: Cell): boolean {
    return outlineOf(this.frame, this.lattice, cell) >= this.gallery.leastOutline;
  }

  likeness(cell: Cell): Likeness {
    const likeness = this.#likenesses.get(`${cell}`) ?? (this.shows(cell) ? this.#compare(cell) : '.');
    this.#likenesses.set(`${cell}`, likeness);
    return likeness;
  }

  #compare(cell: Cell): Likeness {
    const { faces, tolerance, groundColours, tileColours } = this.gallery;
    const face = this.face(cell);
    let limit = (tolerance * ROOM.S) / MARGIN;
    const [first, second] = KINDS.map((kind) => {
      const distance = nearest(face, faces[kind], limit);
      // Nothing farther can put this one in doubt.
      limit = Math.min(limit, distance / MARGIN + 1);
      return { kind, distance };
    }).sort((a, b) => a.distance - b.distance);
    const isNear = first.distance <= tolerance * ROOM[first.kind];
    const isClear = first.distance < second.distance * MARGIN;
    if (isNear && (first.kind === 'S' || first.kind === 'E') && this.gallery.hasLikeEnds) return 'end';
    if (isNear && isClear && (first.kind !== '#' || this.isOutlined(cell))) return first.kind;
    const isGround = (colour: Rgb): boolean => groundColours.has(colour) && !tileColours.has(colour);
    const groundBlocks = count(MIDDLE, (block) => isGround(face.colourOf(block)));
    return groundBlocks >= MOSTLY * MIDDLE.length ? 'ground' : '?';
  }
}
