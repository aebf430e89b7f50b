import { encodePicture } from '../../image/encode.js';
import { LevelLost } from '../../play/test-strokes.js';
import { appOf } from '../../profiles/game.js';
import { FORMAT_VERSION } from '../../profiles/schema.js';
import { writeAtomically } from '../../store/files.js';
import type { Store } from '../../store/store.js';
import { ExitCode, worstExitCode } from '../../text/exit-code.js';
import { explain, printFailure } from '../failure.js';
import type { Flags } from '../flags.js';
import { interruptSignal } from '../interrupt.js';
import { connect, type Phone, phonesFor, withServer } from '../phone/connect.js';
import { acceptedApps, storeFor } from '../phone/games.js';
import { holdError, interruptedError } from '../phone/level-errors.js';
import { fastestOf } from '../phone/time-captures.js';
import type { Terminal } from '../terminal.js';
import { readUserPicture } from '../user-files.js';
import { checkGameName, measure } from './measure.js';
import { type Calibrated, calibrateOnPhone } from './on-phone.js';
import { printCalibration, type Saved } from './print.js';

async function save(store: Store, found: Calibrated, phone?: Phone): Promise<Saved> {
  const { game, isNew, geometry, newActivity, pace, timings = [] } = found;
  const { name } = game.profile;
  const files = isNew ? [store.saveProfile(game.profile)] : [];
  if (newActivity)
    files.push(store.updateTaught(name, ({ apps }) => ({ apps: [...apps, appOf(newActivity)] })));
  files.push(store.saveGeometry(name, geometry));
  if (phone && pace) {
    files.push(
      store.saveSpeed(phone.key, {
        formatVersion: FORMAT_VERSION,
        model: phone.facts.model,
        frame: geometry.frame,
        capture: fastestOf(timings) ?? 'raw',
        games: { [name]: { touch: pace.touch, paceMs: pace.paceMs } },
      }),
    );
  }
  const picture = store.picturePath(name, geometry.frame);
  writeAtomically(picture, await encodePicture(found.picture, 'png'));
  return { files, picture };
}

export async function calibrate(
  flags: Flags & { readonly from?: string },
  terminal: Terminal,
): Promise<ExitCode> {
  const store = storeFor(flags);
  checkGameName(flags.game, store.games());
  const finish = async (found: Calibrated, phone?: Phone): Promise<ExitCode> => {
    printCalibration(terminal, found, flags.dryRun ? undefined : await save(store, found, phone));
    return ExitCode.done;
  };
  if (flags.from !== undefined) {
    const games = store.games();
    const clues = { games, inFront: games, name: flags.game, apps: acceptedApps(flags) };
    return finish(await measure(await readUserPicture(flags.from), clues));
  }

  const signal = interruptSignal();
  return withServer(flags, async (server) => {
    const codes: ExitCode[] = [];
    const phones = await phonesFor(server, flags);
    // One at a time, since timings taken side by side would disturb each other.
    for (const listed of phones) {
      let phone: Phone | undefined;
      try {
        phone = await connect(server, listed, flags, store);
        codes.push(
          await finish(await calibrateOnPhone(phone, store.games(), { flags, terminal, signal }), phone),
        );
      } catch (error) {
        if (signal.aborted) throw interruptedError();
        const cause = error instanceof LevelLost ? holdError(error.hold) : explain(error, phone?.facts.maker);
        codes.push(printFailure(terminal, cause, phones.length > 1 ? listed.serial : undefined));
      }
    }
    return worstExitCode(codes);
  });
}
