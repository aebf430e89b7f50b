import { basename, dirname, join } from 'node:path';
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
import { readBoards } from './boards-file.js';
import { listFolder, moveFile, readJson, removeFile, updateJson, writeJson } from './files.js';
import type { Folders } from './folders.js';
import { StoreError } from './store-error.js';
import { changeTogether } from './together.js';

const RESOLUTION_FILE = /\.\d+x\d+\.json$/;

export interface Reset {
  /** Those set aside, and those that held a pace. */
  readonly files: string[];
  readonly backups: string[];
}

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
    return updateJson(this.#file(game, '.taught.json'), () => this.taught(game), change);
  }

  /** Makes all of the changes in `work` or none, while other processes wait. */
  together<T>(work: () => T): T {
    return changeTogether(this.folders.calibration, work);
  }

  saveProfile(profile: Profile): string {
    return writeJson(this.#file(profile.name, '.json'), profile);
  }

  /** Removes a game that has nothing but its name: no rule, board or calibration. */
  forgetIfBare(game: string): void {
    const bare = ['.json', '.boards.json', '.learnt.json'].map((ending) => this.#file(game, ending));
    const files = this.userFiles(game);
    if (readBoards(this.folders, game).taught.length === 0 && files.every((file) => bare.includes(file)))
      for (const file of files) removeFile(file);
  }

  saveGeometry(game: string, geometry: Geometry): string {
    return writeJson(this.#file(game, `.${geometry.frame.width}x${geometry.frame.height}.json`), geometry);
  }

  picturePath(game: string, { width, height }: Geometry['frame']): string {
    return this.#file(game, `.${width}x${height}.png`);
  }

  speed(phoneKey: string): Speed | undefined {
    return readJson(this.#speedFile(phoneKey), speedSchema);
  }

  saveSpeed(phoneKey: string, speed: Speed): string {
    return writeJson(this.#speedFile(phoneKey), {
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

  /** Sets the user's files for a game aside and forgets its paces. After a failure, the files are where they were. */
  reset(game: string): Reset {
    const { paced, damaged } = this.#phoneFiles(game);
    const setAside = [...this.userFiles(game), ...damaged];
    const ending = freeBackupEnding(setAside);
    const moved: string[] = [];
    try {
      for (const file of setAside) {
        moveFile(file, file + ending);
        moved.push(file);
      }
      for (const [file, speed] of paced) {
        const { [game]: _, ...games } = speed.games;
        writeJson(file, { ...speed, games });
      }
    } catch (error) {
      for (const file of moved) moveFile(file + ending, file);
      throw error;
    }
    return { files: [...setAside, ...paced.keys()], backups: setAside.map((file) => file + ending) };
  }

  /** A damaged file may hold the game's pace, and a reset is the remedy that its error leads to. */
  #phoneFiles(game: string): { paced: Map<string, Speed>; damaged: string[] } {
    const { phones } = this.folders;
    const paced = new Map<string, Speed>();
    const damaged: string[] = [];
    for (const name of listFolder(phones).filter((entry) => /^[^.].*\.json$/.test(entry))) {
      const file = join(phones, name);
      try {
        const speed = readJson(file, speedSchema);
        if (speed && Object.hasOwn(speed.games, game)) paced.set(file, speed);
      } catch (error) {
        if (!(error instanceof StoreError) || ['unreadable', 'newer-format'].includes(error.code))
          throw error;
        damaged.push(file);
      }
    }
    return { paced, damaged };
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
      taught: screens.map((rule) => rule.name),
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

/** `.bak`, then `.2.bak` and so on. One reset uses one ending, so that its files can be put back together. */
function freeBackupEnding(files: readonly string[]): string {
  const stemOf = (name: string): string => name.split('.')[0];
  const numbers = files.flatMap((file) =>
    listFolder(dirname(file))
      .filter((name) => stemOf(name) === stemOf(basename(file)) && /\.bak$/i.test(name))
      .map((name) => Number(/\.(\d{1,9})\.bak$/i.exec(name)?.[1] ?? 1)),
  );
  return numbers.length > 0 ? `.${Math.max(...numbers) + 1}.bak` : '.bak';
}
