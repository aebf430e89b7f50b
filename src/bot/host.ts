import { choosePhones } from '../adb/choose-phones.js';
import { TcpAdbServer } from '../adb/tcp-server.js';
import type { AdbServer, ListedPhone } from '../device/adb-server.js';
import { type Clock, systemClock } from '../device/clock.js';
import type { Game } from '../profiles/game.js';
import { foldersFor } from '../store/folders.js';
import { Store } from '../store/store.js';
import { acceptedApps, namedGame, withApps } from './games.js';
import { type ConnectOptions, checked } from './options.js';
import { serverAddress } from './server-address.js';

export interface HostOptions extends ConnectOptions {
  /** Every phone rather than one. */
  readonly all?: boolean;
  /** The demo opens on a pop-up, so that there is something to teach. */
  readonly demoPopup?: boolean;
}

/** This computer: the user's files, the adb server and the phones that it lists. */
export class Host {
  readonly store: Store;
  readonly clock: Clock;
  #server?: AdbServer;

  constructor(
    readonly options: HostOptions,
    server?: AdbServer,
  ) {
    checked(options);
    this.store = new Store(foldersFor(options.configDir, options.demo ?? false));
    this.clock = options.clock ?? systemClock;
    this.#server = server;
  }

  async server(): Promise<AdbServer> {
    const { options } = this;
    const demo = options.demo ? await import('./demo.js') : undefined;
    this.#server ??=
      demo?.demoServer(options) ?? new TcpAdbServer(serverAddress(options, process.env), options.adb);
    return this.#server;
  }

  /** The games that may be played, read afresh from the user's files. */
  games(): Game[] {
    const { game, activity } = this.options;
    const games = this.store.games();
    return withApps(game === undefined ? games : [namedGame(games, game)], acceptedApps(activity));
  }

  /** The phones that the options choose. Some may be unusable, which connecting tells. */
  async phones(): Promise<ListedPhone[]> {
    const { all, demo, serial = all || demo ? undefined : process.env.ANDROID_SERIAL } = this.options;
    return choosePhones(await this.server(), this.clock, { serial, all });
  }
}
