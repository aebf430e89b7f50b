import type { Hold } from '../../play/events.js';
import type { Look } from '../../play/observation.js';
import { holdOf } from '../../play/step.js';
import { deviceText } from '../../text/device.js';
import { ExitCode } from '../../text/exit-code.js';
import { holdText } from '../../text/hold.js';
import { playText } from '../../text/play.js';
import { exitCodeOfHold } from '../../text/stop.js';
import { visionText } from '../../text/vision.js';
import { WordedError } from '../../text/worded-error.js';
import type { Refusal } from '../../vision/reading.js';

export function holdError(hold: Hold): WordedError {
  return new WordedError(exitCodeOfHold(hold), hold.kind, (language) => holdText[language](hold));
}

export function noBoardError(refusal: Refusal = { code: 'no-tiles' }): WordedError {
  return new WordedError(ExitCode.noAnswer, 'no-board', (language) => visionText[language].refusal(refusal));
}

/** Why a look is not of a level that may be touched. */
export function notALevelError(look: Look): WordedError {
  const hold = holdOf(look);
  const { sight } = look;
  if (hold) return hold.kind === 'unknown-screen' ? noBoardError(hold.refusal) : holdError(hold);
  if (sight.kind !== 'screen') return noBoardError({ code: 'filled' });
  return new WordedError(ExitCode.noAnswer, 'no-board', (language) => playText[language].noBoard(sight.name));
}

export function touchesIgnoredError(maker: string): WordedError {
  return new WordedError(ExitCode.phoneTrouble, 'touches-ignored', (language) =>
    deviceText[language].touchesIgnored(maker),
  );
}

export function interruptedError(): WordedError {
  return new WordedError(
    ExitCode.interrupted,
    'interrupted',
    (language) => playText[language].stop.interrupted,
  );
}
