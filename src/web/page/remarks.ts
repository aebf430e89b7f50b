import { signal } from '@preact/signals';
import { type Catalogue, inEachLanguage, type Language } from '../../text/catalogue.js';
import type { Notice } from '../views.js';

/** A notice that follows a switch of language. Plain text is from the status, which is sent anew at one. */
export interface Remark {
  readonly tone: Notice['tone'];
  readonly text: Catalogue<string> | string;
  /** The server would have done it, given `force`. */
  readonly mayForce?: boolean;
}

/** Its wording is for the user. */
export class RequestError extends Error {
  constructor(readonly remark: Remark) {
    super(wordingOf(remark.text, 'en'));
  }
}

export const wordingOf = (text: Remark['text'], language: Language): string =>
  typeof text === 'string' ? text : text[language];

export const remark = (tone: Notice['tone'], word: (language: Language) => string): Remark => ({
  tone,
  text: inEachLanguage(word),
});

export const failureOf = (error: unknown): Remark =>
  error instanceof RequestError ? error.remark : { tone: 'bad', text: (error as Error).message };

export const aboutFile = ({ name }: File, { tone, text }: Remark): Remark =>
  remark(tone, (language) => `${name}: ${wordingOf(text, language)}`);

export const toast = signal<(Remark & { readonly undo?: number }) | undefined>(undefined);
/** Counts the changes to rules, so that lists can follow. */
export const ruleChanges = signal(0);

/** Shows a toast. One with something to undo counts as a change to the rules. */
export function tell(news: Remark, undo?: number): void {
  toast.value = { ...news, undo };
  if (undo !== undefined) ruleChanges.value++;
}
