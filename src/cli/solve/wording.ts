import type { Language } from '../../text/catalogue.js';
import { ExitCode } from '../../text/exit-code.js';
import { solveText } from '../../text/solve.js';
import { WordedError } from '../../text/worded-error.js';

type Phrase = (text: (typeof solveText)[Language]) => string;

/** A code for scripts, with its sentence for people. */
export interface Reason {
  readonly code: string;
  readonly inLanguage: (language: Language) => string;
}

export function reason(code: string, phrase: Phrase): Reason {
  return { code, inLanguage: (language) => phrase(solveText[language]) };
}

export function usageError(code: string, phrase: Phrase): WordedError {
  return new WordedError(ExitCode.badInput, code, reason(code, phrase).inLanguage);
}

/** `ENOENT` and the like. */
export function systemCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error);
}
