import { makerAndModel, windowText } from '../../text/window.js';
import type { PastRunView, PhoneView } from '../views.js';
import { translated } from './language.js';

export const NO_FIGURE = '–';

export function duration(ms: number | undefined): string {
  if (ms === undefined) return NO_FIGURE;
  const seconds = Math.round(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return translated(windowText).duration(hours, minutes, seconds % 60);
}

export function pace(ms: number | undefined): string {
  return ms === undefined ? NO_FIGURE : translated(windowText).seconds((ms / 1000).toFixed(1));
}

export function moment(isoTime: string): string {
  return new Date(isoTime).toLocaleString(translated(windowText).locale, {
    month: 'short',
    day: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  });
}

export function phoneName(phone: PhoneView | PastRunView): string {
  if (phone.demo) return translated(windowText).demoPhone;
  return makerAndModel(phone) || ('serial' in phone ? phone.serial : '');
}

/** Short facts on one line, without those that are missing. */
export const inOneLine = (...facts: (string | false | undefined)[]): string =>
  facts.filter(Boolean).join(' · ');
