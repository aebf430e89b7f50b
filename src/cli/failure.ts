import { DeviceError } from '../device/device-error.js';
import { PictureError } from '../image/picture-error.js';
import { StoreError } from '../store/store-error.js';
import { CommandError } from './command-error.js';
import { ExitCode } from './exit-code.js';
import type { Terminal } from './terminal.js';
import { deviceText } from './text/device.js';
import { storeText } from './text/store.js';
import { usageText } from './text/usage.js';
import { visionText } from './text/vision.js';

/** Gives any error its cause, remedy and exit code. The maker picks the remedy for refused touches. */
export function explain(error: unknown, maker: string = ''): CommandError {
  if (error instanceof CommandError) return error;
  if (error instanceof DeviceError) {
    return new CommandError(ExitCode.phoneTrouble, error.code, (language) =>
      deviceText[language].failure(error, maker),
    );
  }
  if (error instanceof StoreError) {
    return new CommandError(ExitCode.badInput, error.code, (language) => storeText[language].failure(error));
  }
  if (error instanceof PictureError) {
    return new CommandError(ExitCode.badInput, error.code, (language) =>
      visionText[language].pictureError(error),
    );
  }
  const detail =
    error instanceof Error ? (process.env.AUTOPLAY_DEBUG && error.stack) || error.message : String(error);
  return new CommandError(ExitCode.noAnswer, 'internal', (language) => usageText[language].internal(detail));
}

export function printFailure(terminal: Terminal, error: unknown, serial?: string): ExitCode {
  const { exitCode, code, message, inLanguage } = explain(error);
  terminal.emit({ event: 'error', serial, code, message, exitCode });
  terminal.warn(`${serial ? `[${serial}] ` : ''}${inLanguage(terminal.language)}`);
  return exitCode;
}
