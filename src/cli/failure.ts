import { DeviceError } from '../device/device-error.js';
import { PictureError } from '../image/picture-error.js';
import { StoreError } from '../store/store-error.js';
import { deviceText } from '../text/device.js';
import { ExitCode } from '../text/exit-code.js';
import { storeText } from '../text/store.js';
import { usageText } from '../text/usage.js';
import { visionText } from '../text/vision.js';
import { WordedError } from '../text/worded-error.js';
import type { Terminal } from './terminal.js';

/** Gives any error its cause, remedy and exit code. The maker picks the remedy for refused touches. */
export function explain(error: unknown, maker: string = ''): WordedError {
  if (error instanceof WordedError) return error;
  if (error instanceof DeviceError) {
    return new WordedError(ExitCode.phoneTrouble, error.code, (language) =>
      deviceText[language].failure(error, maker),
    );
  }
  if (error instanceof StoreError) {
    return new WordedError(ExitCode.badInput, error.code, (language) => storeText[language].failure(error));
  }
  if (error instanceof PictureError) {
    return new WordedError(ExitCode.badInput, error.code, (language) =>
      visionText[language].pictureError(error),
    );
  }
  const detail =
    error instanceof Error ? (process.env.AUTOPLAY_DEBUG && error.stack) || error.message : String(error);
  return new WordedError(ExitCode.noAnswer, 'internal', (language) => usageText[language].internal(detail));
}

export function printFailure(terminal: Terminal, error: unknown, serial?: string): ExitCode {
  const { exitCode, code, message, inLanguage } = explain(error);
  terminal.emit({ event: 'error', serial, code, message, exitCode });
  terminal.warn(`${serial ? `[${serial}] ` : ''}${inLanguage(terminal.language)}`);
  return exitCode;
}
