import { join } from 'node:path';
import { offThread } from '../../device/clock.js';
import { listRuns, readRunInfo } from '../../report/past-runs.js';
import { listFolder } from '../../store/files.js';
import { readTraces } from '../../store/ledger-file.js';
import { isLocked } from '../../store/phone-lock.js';
import type { Connection } from './connection.js';
import type { Host } from './host.js';
import { keysInLedgerName, ledgerName, releasedLedgerName } from './phone-keys.js';

/** A folder that can't be read holds nothing that could be put back. */
function namesIn(folder: string): string[] {
  try {
    return listFolder(folder);
  } catch {
    return [];
  }
}

/** The released names are hashes, so they are found by trying every serial that the phone may have had. */
async function releasedNames({ store }: Host, { link, facts }: Connection): Promise<string[]> {
  const listed = (await link.server.phones()).map(({ serial }) => serial);
  const recorded = listRuns(store.folders.runs).flatMap((run) => readRunInfo(run)?.secrets[0] ?? []);
  return [facts.hardwareSerial, ...listed, ...recorded].map((serial) => releasedLedgerName(facts, serial));
}

/**
 * The ledgers that killed runs left for this phone under other names. One of the same boot or the same route
 * is certainly its own. Any other may be a clone's, and is taken only if the phone shows what it lists.
 */
export async function earlierLedgers(host: Host, connection: Connection): Promise<string[]> {
  const { link, facts, keys, device } = connection;
  const folder = host.store.folders.traces;
  const names = namesIn(folder);
  const certain = names.filter((name) => name === releasedLedgerName(facts, link.serial));
  const possible: string[] = [];
  for (const name of names) {
    const other = keysInLedgerName(name);
    if (other?.lasting !== keys.lasting) continue;
    // A clone is being played, and its ledger is in use.
    if (other.running !== keys.running && (await offThread(link.clock, isLocked(other.running)))) continue;
    (other.running === keys.running || other.route === keys.route ? certain : possible).push(name);
  }
  if (certain.length > 0)
    return certain.filter((name) => name !== ledgerName(keys)).map((name) => join(folder, name));

  if (names.some((name) => !keysInLedgerName(name)))
    possible.push(...(await releasedNames(host, connection)).filter((name) => names.includes(name)));
  for (const file of new Set(possible.map((name) => join(folder, name)))) {
    const traces = readTraces(file);
    if (traces && (await device.bearsOut(traces))) return [file];
  }
  return [];
}
