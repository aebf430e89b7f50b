import type { Hold } from '../../play/events.js';
import type { Look } from '../../play/observation.js';
import { holdOf } from '../../play/step.js';
import type { Refusal } from '../../vision/reading.js';
import { CommandError } from '../command-error.js';
import { ExitCode } from '../exit-code.js';
import { exitCodeOfHold } from '../play/stop-message.js';
import { deviceText } from '../text/device.js';
import { holdText } from '../text/hold.js';
import { playText } from '../text/play.js';
import { visionText } from '../text/vision.js';

export function holdError(hold: Hold): CommandError {
  return new CommandError(exitCodeOfHold(hold), hold.kind, (language) => holdText[language](hold));
}

export function noBoardError(refusal: Refusal = { code: 'no-tiles' }): CommandError {
  return new CommandError(ExitCode.noAnswer, 'no-board', (language) => visionText[language].refusal(refusal));
}

/** Why a look is not of a level that may be touched. */
export function notALevelError(look: Look): CommandError {
  const hold = holdOf(look);
  const { sight } = look;
  if (hold) return hold.kind === 'unknown-screen' ? noBoardError(hold.refusal) : holdError(hold);
  if (sight.kind !== 'screen') return noBoardError({ code: 'filled' });
  return new CommandError(ExitCode.noAnswer, 'no-board', (language) =>
    playText[language].noBoard(sight.name),
  );
}

export function touchesIgnoredError(maker: string): CommandError {
  return new CommandError(ExitCode.phoneTrouble, 'touches-ignored', (language) =>
    deviceText[language].touchesIgnored(maker),
  );
}

export function interruptedError(): CommandError {
  return new CommandError(
    ExitCode.interrupted,
    'interrupted',
    (language) => playText[language].stop.interrupted,
  );
}
