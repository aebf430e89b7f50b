import type { ExitCode } from './exit-code.js';
import type { Language } from './text/catalogue.js';

/** Ends a command with a cause and a remedy. `message` is the English text, which JSON carries. */
export class CommandError extends Error {
  constructor(
    readonly exitCode: ExitCode,
    readonly code: string,
    readonly inLanguage: (language: Language) => string,
  ) {
    super(inLanguage('en'));
  }
}
