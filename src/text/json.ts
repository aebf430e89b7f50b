// Events and findings as every client gives them out: with English words and exit codes added.
import type { Check, Finding } from '../bot/diagnose/finding.js';
import type { BotEvent } from '../bot/events.js';
import type { Language } from './catalogue.js';
import { doctorText } from './doctor.js';
import { explain } from './explain.js';
import { exitCodeOf, stopMessage } from './stop.js';

type Summary = Extract<BotEvent, { event: 'summary' }>;
export type PhoneEvent = Exclude<BotEvent, Summary> | (Summary & { message: string; exitCode: number });

export interface CheckEvent {
  readonly event: 'check';
  readonly check: Check;
  readonly status: Finding['status'];
  readonly message: string;
}

/** Times are good to a tenth of a millisecond. */
const rounded = (_key: string, value: unknown): unknown =>
  typeof value === 'number' ? Math.round(value * 10) / 10 : value;

export function eventAsJson(event: BotEvent, maker: string): PhoneEvent {
  const words = event.event === 'summary' && {
    message: stopMessage(event, maker, 'en'),
    exitCode: exitCodeOf(event),
  };
  return JSON.parse(JSON.stringify({ ...event, ...words }, rounded));
}

export function findingInWords(found: Finding, language: Language): string {
  if (found.status === 'fail') return explain(found.error).inLanguage(language);
  return Reflect.apply(doctorText[language].notes[found.note], undefined, found.values);
}

export function findingAsJson(found: Finding): CheckEvent {
  return { event: 'check', check: found.check, status: found.status, message: findingInWords(found, 'en') };
}
