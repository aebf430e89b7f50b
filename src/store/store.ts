import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../profiles/game.js';
import {
  FORMAT_VERSION,
  GAME_NAME,
  type Geometry,
  geometrySchema,
  type Profile,
  profileSchema,
  rulesInForce,
  type Speed,
  speedSchema,
  type Taught,
  taughtSchema,
} from '../profiles/schema.js';
import { listFolder, readJson, writeJson } from './files.js';
import type { Folders } from './folders.js';
import { StoreError } from './store-error.js';

const RESOLUTION_FILE = /\.\d+x\d+\.json$/;

/** The profiles and calibrations on this computer: `GAME.json`, `GAME.taught.json` and `GAME.WxH.json`. */
export class Store {
  constructor(readonly folders: Folders) {}

  games(): Game[] {
    const { shipped, calibration } = this.folders;
    const names = [...listFolder(calibration), ...listFolder(shipped)]
      .filter((file) => file.endsWith('.json'))
      .map((file) => file.slice(0, -'.json'.length))
      .filter((name) => GAME_NAME.test(name));
    return [...new Set(names)].map((name) => this.#game(name));
  }

  taught(game: string): Taught {
    return (
      readJson(this.#file(game, '.taught.json'), taughtSchema) ?? {
        formatVersion: FORMAT_VERSION,
        apps: [],
        screens: [],
      }
    );
  }

  /** This and the other savers return the file that they wrote. */
  updateTaught(game: string, change: (taught: Taught) => Partial<Taught>): string {
    const taught = this.taught(game);
    return save(this.#file(game, '.taught.json'), { ...taught, ...change(taught) });
  }

  saveProfile(profile: Profile): string {
    return save(this.#file(profile.name, '.json'), profile);
  }

  saveGeometry(game: string, geometry: Geometry): string {
    return save(this.#file(game, `.${geometry.frame.width}x${geometry.frame.height}.json`), geometry);
  }

  picturePath(game: string, { width, height }: Geometry['frame']): string {
    return this.#file(game, `.${width}x${height}.png`);
  }

  speed(phoneKey: string): Speed | undefined {
    return readJson(this.#speedFile(phoneKey), speedSchema);
  }

  saveSpeed(phoneKey: string, speed: Speed): string {
    return save(this.#speedFile(phoneKey), {
      ...speed,
      games: { ...this.speed(phoneKey)?.games, ...speed.games },
    });
  }

  userFiles(game: string): string[] {
    const { calibration } = this.folders;
    return listFolder(calibration)
      .filter((file) => file.startsWith(`${game}.`) && /\.(json|png)$/.test(file))
      .map((file) => join(calibration, file));
  }

  /** Sets the user's files for a game aside as `.bak`, and forgets its paces. Returns the files that changed. */
  reset(game: string): string[] {
    const files = this.userFiles(game);
    for (const file of files) renameSync(file, `${file}.bak`);
    const { phones } = this.folders;
    for (const file of listFolder(phones).filter((name) => name.endsWith('.json'))) {
      const speed = readJson(join(phones, file), speedSchema);
      if (!speed || !Object.hasOwn(speed.games, game)) continue;
      const { [game]: _, ...games } = speed.games;
      files.push(save(join(phones, file), { ...speed, games }));
    }
    return files;
  }

  #game(name: string): Game {
    const { shipped, calibration } = this.folders;
    const file = this.#file(name, '.json');
    const profile =
      readJson(file, profileSchema) ?? (readJson(join(shipped, `${name}.json`), profileSchema) as Profile);
    if (profile.name !== name)
      throw new StoreError('bad-field', file, `name: expected "${name}", as in the file's name`);
    const { apps, screens } = this.taught(name);
    const geometriesIn = (folder: string): Game['geometries'] =>
      listFolder(folder)
        .filter((entry) => entry.startsWith(`${name}.`) && RESOLUTION_FILE.test(entry))
        .map((entry) => ({
          ...(readJson(join(folder, entry), geometrySchema) as Geometry),
          shipped: folder === shipped,
        }));
    return {
      profile: {
        ...profile,
        apps: [...profile.apps, ...apps],
        screens: [...rulesInForce(screens), ...profile.screens],
      },
      geometries: [...geometriesIn(calibration), ...geometriesIn(shipped)],
    };
  }

  #file(game: string, ending: string): string {
    return join(this.folders.calibration, game + ending);
  }

  #speedFile(phoneKey: string): string {
    return join(this.folders.phones, `${phoneKey}.json`);
  }
}

function save(file: string, value: Profile | Taught | Geometry | Speed): string {
  writeJson(file, value);
  return file;
}
