export interface GameOptions {
  readonly name?: 'yibihua' | 'lianyilian' | 'meadow';
  readonly seed?: number;
  readonly firstLevel?: number;
  /** The fewest and most tiles of a generated board. */
  readonly tiles?: readonly [min: number, max: number];
  /** Boards to play in turn instead, each as rows of `#`, `.` and one `S`. */
  readonly boards?: readonly (readonly string[])[];
  /** 一笔画完: the levels in a chapter. `true` is 15. */
  readonly chapters?: boolean | number;
  /** 一笔画完: the body colour of every cat, as 0xRRGGBB. Left out, the cats vary. */
  readonly catColour?: number;
  /** Left out, some levels have a banner advert. */
  readonly banner?: boolean;
  /** 最强连一连: the gift pop-up covers the result of every nth level. 0 is never. */
  readonly giftEvery?: number;
}
