import { findAdb } from '../../adb/find-adb.js';
import type { AdbServer, ListedPhone } from '../../adb/server.js';
import { isDeviceError } from '../../device/device-error.js';
import type { Game } from '../../profiles/game.js';
import type { Flags } from '../flags.js';
import { connect, phonesFor } from '../phone/connect.js';
import { gamesFor, namesOf, storeFor } from '../phone/games.js';
import type { Terminal } from '../terminal.js';
import { examinePhone } from './examine-phone.js';
import { type Finding, failed, finding } from './finding.js';

export interface Examination {
  readonly flags: Flags;
  readonly terminal: Terminal;
  readonly signal: AbortSignal;
  /** Hears the serials that were met, which a report must leave out. */
  readonly onSerial?: (serial: string) => void;
}

/** Follows the way from this computer to a played level, as far as it goes. */
export async function* examine(server: AdbServer, examination: Examination): AsyncGenerator<Finding> {
  const { flags, onSerial } = examination;
  const store = storeFor(flags);
  let games: readonly Game[] = [];
  try {
    games = gamesFor(store, flags);
    yield finding('profiles', 'ok', () => namesOf(games));
  } catch (error) {
    yield failed('profiles', error);
  }

  const adb = findAdb(flags.adb);
  if (adb) yield finding('adb', 'ok', () => adb);
  try {
    await server.ensureRunning();
    const version = await server.version();
    if (!adb) yield finding('adb', 'skip', (text) => text.adbNotNeeded);
    yield finding('server', 'ok', (text) => text.server(server.label, version));
  } catch (error) {
    yield failed(isDeviceError(error, 'no-adb') ? 'adb' : 'server', error);
    return;
  }

  let phones: ListedPhone[] = [];
  try {
    if (onSerial) for (const { serial } of await server.phones()) onSerial(serial);
    phones = await phonesFor(server, flags);
  } catch (error) {
    yield failed('phone', error);
  }
  for (const listed of phones) {
    try {
      const phone = await connect(server, listed, flags, store);
      const { maker, model, hardwareSerial } = phone.facts;
      onSerial?.(hardwareSerial);
      yield finding('phone', 'ok', () => `${listed.serial}, ${maker} ${model}`);
      if (games.length > 0) yield* examinePhone(phone, games, examination);
    } catch (error) {
      if (examination.signal.aborted) return;
      yield failed('phone', error);
    }
  }
}
