export interface GameOptions {
  readonly name?: 'yibihua' | 'lianyilian' | 'meadow';
  readonly seed?: number;
  readonly firstLevel?: number;
  /** The fewest and most tiles of a generated board. */
  readonly tiles?: readonly [min: number, max: number];
  /** Boards to play in turn instead, each as rows of `#`, `.` and one `S`. */
  readonly boards?: readonly (readonly string[])[];
  readonly startOn?: 'board' | 'result';
  /** How many tiles of the first generated board the line already covers, the start included. */
  readonly drawnTiles?: number;
  /** 一笔画完: the levels in a chapter. `true` is 15. */
  readonly chapters?: boolean | number;
  /** 一笔画完: the version of the bottom buttons. Left out, the seed decides. */
  readonly buttons?: 'tabs' | 'round';
  /** 一笔画完: the body colour of every cat, as 0xRRGGBB. Left out, the cats vary. */
  readonly catColour?: number;
  /** Left out, some levels have a banner advert. */
  readonly banner?: boolean;
  /** 最强连一连: "no more levels" follows this level. */
  readonly lastLevel?: number;
  /** 最强连一连: the gift pop-up covers the result of every nth level. 0 is never. */
  readonly giftEvery?: number;
  /** Multiplies the length of every animation. */
  readonly animationScale?: number;
  /** Each animation runs longer by a random share, up to this one. */
  readonly unevenness?: number;
  /** The game freezes for `frames` frames in each `every`. */
  readonly stall?: { readonly frames: number; readonly every: number };
  /** A drag takes a tile only after resting on it this long. */
  readonly minDwellMs?: number;
  /** Moves 2–20 ms apart overshoot by up to half a step, as Android's resampling can make them. */
  readonly overshoot?: boolean;
  readonly deadNextButton?: boolean;
  /** A win leads to the same level again. */
  readonly repeatBoard?: boolean;
}

export function checkGameOptions({ tiles, boards, animationScale, stall }: GameOptions): void {
  if (tiles && !(tiles.every(Number.isInteger) && tiles[0] >= 2 && tiles[0] <= tiles[1] && tiles[1] <= 400)) {
    throw new RangeError(`game.tiles must be whole numbers [min, max] from 2 to 400, not [${tiles}]`);
  }
  if (animationScale !== undefined && !(animationScale > 0)) {
    throw new RangeError(`game.animationScale must be above 0, not ${animationScale}`);
  }
  if (stall && !(stall.frames >= 0 && stall.frames < stall.every)) {
    throw new RangeError('game.stall.frames must be from 0 to less than game.stall.every');
  }
  for (const [index, rows] of (boards ?? []).entries()) {
    if (!/^[#.]*S[#.]*$/.test(rows.join('')) || rows.some((row) => row.length !== rows[0].length)) {
      throw new RangeError(`game.boards[${index}] must be equally long rows of "#" and "." with one "S"`);
    }
  }
}
