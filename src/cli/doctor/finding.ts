import type { Language } from '../../text/catalogue.js';
import { doctorText } from '../../text/doctor.js';
import { ExitCode } from '../../text/exit-code.js';
import { explain } from '../failure.js';

type DoctorText = (typeof doctorText)['en'];
export type Check = keyof DoctorText['checks'];

export interface Finding {
  readonly check: Check;
  readonly status: keyof DoctorText['status'];
  readonly exitCode: ExitCode;
  /** What was found, or the cause and the remedy. */
  readonly say: (language: Language) => string;
}

export function finding(
  check: Check,
  status: 'ok' | 'warn' | 'skip',
  say: (text: DoctorText, language: Language) => string,
): Finding {
  return { check, status, exitCode: ExitCode.done, say: (language) => say(doctorText[language], language) };
}

export function failed(check: Check, error: unknown, maker?: string): Finding {
  const { exitCode, inLanguage } = explain(error, maker);
  return { check, status: 'fail', exitCode, say: inLanguage };
}

export function findingAsJson({ check, status, say }: Finding): object {
  return { event: 'check', check, status, message: say('en') };
}
