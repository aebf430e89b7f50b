import type { AdbServer, ListedPhone } from '../../adb/server.js';
import { DEFAULT_PACE_MS } from '../../play/plan-stroke.js';
import { type RunResult, run } from '../../play/run.js';
import type { PlayConfig } from '../../play/state.js';
import type { Game } from '../../profiles/game.js';
import { Journal } from '../../report/journal.js';
import type { Store } from '../../store/store.js';
import { VERSION } from '../../store/version.js';
import type { ExitCode } from '../../text/exit-code.js';
import type { Flags } from '../flags.js';
import { connect, type Phone } from '../phone/connect.js';
import { drive } from '../phone/drive.js';
import { sensesFor } from '../phone/senses.js';
import type { Terminal } from '../terminal.js';
import { PlayPrinter } from './printer.js';

export interface PlayJob {
  readonly server: AdbServer;
  readonly listed: ListedPhone;
  readonly flags: Flags;
  readonly store: Store;
  readonly games: readonly Game[];
  readonly terminal: Terminal;
  readonly showBoards: boolean;
  readonly signal: AbortSignal;
}

const DEFAULT_PATIENCE_S = 30;

function configFor(
  { levels, minutes, dryRun = false, patience = DEFAULT_PATIENCE_S, pace, touch }: Flags,
  phone: Phone,
): PlayConfig {
  const proven = phone.speed?.games ?? {};
  // Which method works is the phone's doing, so the one proved in any game goes first.
  const provenMethods = touch ? [] : Object.values(proven).map((game) => game.touch);
  return {
    levels,
    minutes,
    dryRun,
    patienceMs: patience * 1000,
    touchMethods: [...new Set([...provenMethods, ...phone.touchMethods])],
    paceMs: pace === undefined ? DEFAULT_PACE_MS : { motionevent: pace, monkey: pace, tap: pace },
    provenPaces: pace === undefined ? proven : {},
  };
}

/** Plays one phone from connecting to the summary. */
export async function playPhone(job: PlayJob): Promise<ExitCode> {
  const { server, listed, flags, store, games, terminal, signal } = job;
  let journal: Journal | undefined;
  const phone = await connect(server, listed, flags, store, (...command) => journal?.noteCommand(...command));
  const { facts } = phone;
  const config = configFor(flags, phone);
  const printer = new PlayPrinter(terminal, phone, games, config, job.showBoards);

  const record = async (): Promise<RunResult> => {
    const { maker, model, release, sdk, hardwareSerial } = facts;
    journal = new Journal(store.folders.runs, phone.key, {
      version: VERSION,
      demo: flags.demo ?? false,
      phone: { maker, model, release, sdk },
      secrets: [phone.serial, hardwareSerial, ...(server.isLocal ? [] : [server.address.host])],
      games,
    });
    printer.start();
    return run(sensesFor(phone, games, signal), config, {
      onEvent: (event) => printer.event(event),
      onStep: (before, observation, next, seen) => {
        journal?.noteStep(before, observation, next.action, seen);
        if (seen?.look.frame) printer.frameSize(seen.look.frame);
      },
    });
  };
  const result = await (config.dryRun
    ? record()
    : drive(phone, config.touchMethods[0], terminal, record)
  ).catch(async (error: unknown) => {
    await journal?.close();
    throw error;
  });
  const gaveUpAtScreen = ['held', 'dead-button', 'same-board', 'stuck-board'].includes(result.stop.reason);
  const screenshot = await journal?.close(gaveUpAtScreen ? result.lastSeen : undefined);
  return printer.end(result, screenshot, journal?.failure);
}
