import { BotError, type Problem } from '../bot/bot-error.js';
import { DeviceError } from '../device/device-error.js';
import { isOutOfMemory, PictureError } from '../image/picture-error.js';
import { StoreError } from '../store/store-error.js';
import { botErrorText } from './bot-error.js';
import { worded } from './catalogue.js';
import { deviceText } from './device.js';
import { ExitCode } from './exit-code.js';
import { exitCodeOf } from './stop.js';
import { storeText } from './store.js';
import { usageText } from './usage.js';
import { visionText } from './vision.js';
import { badInput, WordedError } from './worded-error.js';

/** The codes that scripts see. */
function codesOf(problem: Problem): [ExitCode, string] {
  switch (problem.code) {
    case 'held':
      return [exitCodeOf({ reason: 'held', hold: problem.hold }), problem.hold.kind];
    case 'stopped':
      return [
        exitCodeOf(problem.stop),
        problem.stop.reason === 'device' ? problem.stop.failure.code : problem.stop.reason,
      ];
    case 'no-board':
    case 'too-small':
      return [ExitCode.noAnswer, problem.code];
    case 'chat':
      return [ExitCode.stuck, problem.code];
    default:
      return [ExitCode.badInput, problem.code === 'game-needs-name' ? 'unknown-game' : problem.code];
  }
}

/** Gives any error its cause, remedy and exit code. */
export function explain(error: unknown): WordedError {
  if (error instanceof WordedError) return error;
  if (error instanceof BotError)
    return new WordedError(...codesOf(error.problem), (language) =>
      worded(botErrorText[language][error.problem.code], error.problem),
    );
  if (error instanceof DeviceError)
    return new WordedError(ExitCode.phoneTrouble, error.code, (language) =>
      deviceText[language].failure(error, ''),
    );
  if (error instanceof StoreError)
    return badInput(error.code, (language) => storeText[language].failure(error));
  if (error instanceof PictureError)
    return badInput(error.code, (language) => visionText[language].pictureError(error));
  if (isOutOfMemory(error)) return explain(new PictureError('out-of-memory'));
  const detail =
    error instanceof Error ? (process.env.AUTOPLAY_DEBUG && error.stack) || error.message : String(error);
  return new WordedError(ExitCode.noAnswer, 'internal', (language) => usageText[language].internal(detail));
}
