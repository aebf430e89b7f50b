import type { Language } from './catalogue.js';
import { ExitCode } from './exit-code.js';

/** An error with a cause and a remedy. `message` is the English text, which JSON carries. */
export class WordedError extends Error {
  constructor(
    readonly exitCode: ExitCode,
    readonly code: string,
    readonly inLanguage: (language: Language) => string,
  ) {
    super(inLanguage('en'));
  }
}

export const badInput = (code: string, inLanguage: (language: Language) => string): WordedError =>
  new WordedError(ExitCode.badInput, code, inLanguage);
