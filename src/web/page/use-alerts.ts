import { useEffect, useRef } from 'preact/hooks';
import type { Language } from '../../text/catalogue.js';
import type { PhoneView } from '../views.js';
import { phoneName } from './format.js';

/** When a run ends or needs help, says so in the tab's title and, if allowed, in a notification. */
export function useAlerts(
  phones: readonly PhoneView[] | undefined,
  language: Language,
  notifies: boolean,
): void {
  const told = useRef<ReadonlyMap<string, string | undefined>>(new Map());
  useEffect(() => {
    const first = phones?.find(({ alert }) => alert)?.alert;
    document.title = first ? `(!) ${first.text.split('\n')[0]} – autoplay` : 'autoplay';
    if (!phones) return;
    for (const phone of phones) {
      const { key, alert } = phone;
      // What a page finds on opening is in plain sight already.
      if (!notifies || !alert || !told.current.has(key) || told.current.get(key) === alert.kind) continue;
      // With one tag, several tabs give one notification.
      const options = { body: alert.text, tag: key, renotify: true, requireInteraction: true };
      new Notification(phoneName(phone, language), options).addEventListener('click', () => window.focus());
    }
    told.current = new Map(phones.map(({ key, alert }) => [key, alert?.kind]));
  }, [phones, language, notifies]);
}
