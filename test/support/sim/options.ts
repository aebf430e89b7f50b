import type { GameOptions } from '../../../src/sim/game/options.js';
import type { Quirks, SystemOptions } from '../../../src/sim/options.js';
import type { Battery } from '../../../src/sim/system.js';
import type { CustomApp } from './custom-app.js';
import type { DisplayLayout } from './displays.js';
import type { PixelFormat } from './pixel-formats.js';

/** These too can change while the phone runs. */
export interface TestQuirks extends Quirks {
  settingsDenied?: boolean;
  pixelFormat?: PixelFormat;
  /** Raw captures have a vendor's own header, and only PNG can be read. */
  rawUnparsable?: boolean;
  /** A second display, and which of the two the game is on. */
  displays?: DisplayLayout;
  /** Text ahead of every frame. The linker's also comes ahead of every other answer. */
  chatter?: 'vmos' | 'linker';
  /** The shade is the control centre, and every Java tool starts with a harmless exception. */
  miui?: boolean;
  /** As when Wi-Fi fades: a shell that waits for its input to end never hears of a cut link. */
  silentLoss?: boolean;
  /** `mCurrentFocus` is null, the known lines are all renamed, or the services do not answer. */
  dumpsys?: 'null-focus' | 'unusual' | 'missing';
}

export interface TestGameOptions extends GameOptions {
  readonly startOn?: 'board' | 'result';
  /** How many tiles of the first generated board the line already covers, the start included. */
  readonly drawnTiles?: number;
  /** 最强连一连: "no more levels" follows this level. */
  readonly lastLevel?: number;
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

export interface PhoneOptions extends SystemOptions {
  /** `ro.serialno`, which clones share and some emulators leave empty. Left out, the serial. */
  readonly hardwareSerial?: string;
  readonly maker?: string;
  readonly battery?: Partial<Battery>;
  readonly game?: TestGameOptions;
  readonly app?: CustomApp;
  /** The activity that the game or app runs in, as `package/class`. */
  readonly activity?: string;
  readonly quirks?: TestQuirks;
}

export function checkOptions({ width = 1080, height = 2400, game = {} }: PhoneOptions): void {
  const { tiles, boards, animationScale, stall } = game;
  if (![width, height].every((side) => Number.isInteger(side) && side >= 100 && side <= 8192)) {
    throw new RangeError(`A screen's sides must be whole numbers from 100 to 8192, not ${width}×${height}`);
  }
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
