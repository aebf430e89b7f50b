import { signal } from '@preact/signals';
import type { Catalogue, Language } from '../../text/catalogue.js';

export const language = signal<Language>(document.documentElement.lang === 'zh' ? 'zh' : 'en');

/** A component that calls this is drawn again when the language is switched. */
export const translated = <Messages>(messages: Catalogue<Messages>): Messages => messages[language.value];
