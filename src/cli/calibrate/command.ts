import { appOf } from '../../calibration/game.js';
import { FORMAT_VERSION } from '../../calibration/schema.js';
import { encodePicture } from '../../image/encode.js';
import { LevelLost } from '../../play/test-strokes.js';
import { writeAtomically } from '../../store/files.js';
import type { Library } from '../../store/library.js';
import { ExitCode, worstExitCode } from '../exit-code.js';
import { explain, printFailure } from '../failure.js';
import type { Flags } from '../flags.js';
import { interruptSignal } from '../interrupt.js';
import { connect, type Phone, phonesFor, withServer } from '../phone/connect.js';
import { acceptedApps, libraryFor } from '../phone/games.js';
import { holdError, interruptedError } from '../phone/level-errors.js';
import { fastestOf } from '../phone/time-captures.js';
import type { Terminal } from '../terminal.js';
import { readUserPicture } from '../user-files.js';
import { checkGameName, measure } from './measure.js';
import { type Calibrated, calibrateOnPhone } from './on-phone.js';
import { printCalibration, type Saved } from './print.js';

async function save(library: Library, found: Calibrated, phone?: Phone): Promise<Saved> {
  const { game, isNew, geometry, newActivity, pace, timings = [] } = found;
  const { name } = game.profile;
  const files = isNew ? [library.saveProfile(game.profile)] : [];
  if (newActivity)
    files.push(library.updateTaught(name, ({ apps }) => ({ apps: [...apps, appOf(newActivity)] })));
  files.push(library.saveGeometry(name, geometry));
  if (phone && pace) {
    files.push(
      library.saveSpeed(phone.key, {
        formatVersion: FORMAT_VERSION,
        model: phone.facts.model,
        frame: geometry.frame,
        capture: fastestOf(timings) ?? 'raw',
        games: { [name]: { touch: pace.touch, paceMs: pace.paceMs } },
      }),
    );
  }
  const picture = library.picturePath(name, geometry.frame);
  writeAtomically(picture, await encodePicture(found.picture, 'png'));
  return { files, picture };
}

export async function calibrate(
  flags: Flags & { readonly from?: string },
  terminal: Terminal,
): Promise<ExitCode> {
  const library = libraryFor(flags);
  checkGameName(flags.game, library.games());
  const finish = async (found: Calibrated, phone?: Phone): Promise<ExitCode> => {
    printCalibration(terminal, found, flags.dryRun ? undefined : await save(library, found, phone));
    return ExitCode.done;
  };
  if (flags.from !== undefined) {
    const games = library.games();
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
        phone = await connect(server, listed, flags, library);
        codes.push(
          await finish(await calibrateOnPhone(phone, library.games(), { flags, terminal, signal }), phone),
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
