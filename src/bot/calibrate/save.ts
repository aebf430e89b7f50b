import type { CaptureTiming } from '../../adb/capture/camera.js';
import type { Activity, TouchMethod } from '../../device/device.js';
import type { Frame, ScreenBox, Size } from '../../device/frame.js';
import { encodePicture } from '../../image/encode.js';
import { appOf } from '../../profiles/game.js';
import { FORMAT_VERSION, type Speed } from '../../profiles/schema.js';
import { writeAtomically } from '../../store/files.js';
import type { Store } from '../../store/store.js';
import type { Host } from '../connect/host.js';
import { acceptedApps } from '../games.js';
import type { ProvenPace } from './find-pace.js';
import { type Measured, measure } from './measure.js';

export interface Calibration {
  readonly event: 'calibrated';
  readonly game: string;
  readonly title: string;
  /** The game had no profile before. */
  readonly isNew: boolean;
  /** The activity in front, where the game was not known to run. */
  readonly newActivity?: Activity;
  readonly resolution: string;
  readonly frame: Size;
  readonly touchSize?: Size;
  readonly boardArea: ScreenBox;
  readonly restart?: ScreenBox;
  /** By method; null for one that is not usable. */
  readonly captureMs?: Readonly<Record<string, number | null>>;
  readonly touch?: TouchMethod;
  readonly paceMs?: number;
  /** What was saved, and the screenshot with everything marked on it. A dry run has neither. */
  readonly files?: readonly string[];
  readonly picture?: string;
}

export interface Found extends Measured {
  readonly timings?: readonly CaptureTiming[];
  readonly newActivity?: Activity;
  readonly proven?: ProvenPace & { readonly phoneKey: string; readonly model: string };
}

async function save(store: Store, found: Found): Promise<Pick<Calibration, 'files' | 'picture'>> {
  const { game, isNew, geometry, newActivity, proven, timings } = found;
  const { name } = game.profile;
  const files = isNew ? [store.saveProfile(game.profile)] : [];
  if (newActivity)
    files.push(store.updateTaught(name, ({ apps }) => ({ apps: [...apps, appOf(newActivity)] })));
  files.push(store.saveGeometry(name, geometry));
  if (proven) {
    const { phoneKey, model, touch, paceMs } = proven;
    const capture = timings?.[0].method ?? 'raw';
    const games = { [name]: { touch, paceMs } };
    const speed: Speed = { formatVersion: FORMAT_VERSION, model, frame: geometry.frame, capture, games };
    files.push(store.saveSpeed(phoneKey, speed));
  }
  const picture = store.picturePath(name, geometry.frame);
  writeAtomically(picture, await encodePicture(found.picture, 'png'));
  return { files, picture };
}

export async function conclude(store: Store, found: Found, dryRun: boolean = false): Promise<Calibration> {
  const { game, isNew, newActivity, timings, proven } = found;
  const { frame, touch, boardArea, restart } = found.geometry;
  return {
    event: 'calibrated',
    game: game.profile.name,
    title: game.profile.title,
    isNew,
    newActivity,
    resolution: `${frame.width}x${frame.height}`,
    frame,
    touchSize: touch,
    boardArea,
    restart: restart?.box,
    captureMs: timings && Object.fromEntries(timings.map(({ method, ms }) => [method, ms ?? null])),
    touch: proven?.touch,
    paceMs: proven?.paceMs,
    ...(dryRun ? {} : await save(store, found)),
  };
}

/** The part of a calibration that needs no phone. */
export async function calibrateFromPicture(host: Host, frame: Frame, dryRun?: boolean): Promise<Calibration> {
  const { store, options } = host;
  return conclude(store, await measure(host, frame, acceptedApps(options.activity), store.games()), dryRun);
}
