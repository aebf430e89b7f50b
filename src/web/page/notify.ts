import { computed, effect, signal } from '@preact/signals';
import { windowText } from '../../text/window.js';
import { phoneName } from './format.js';
import { remark, tell } from './remarks.js';
import { choose } from './server.js';
import { phones, status } from './status.js';

export const canNotify = 'Notification' in window;
const permission = signal(canNotify ? Notification.permission : 'denied');
export const notifies = computed(
  () => status.value?.settings.notify === true && permission.value === 'granted',
);

export function toggleNotifying(): void {
  choose({ notify: !notifies.value });
  void Notification.requestPermission().then((answer) => {
    permission.value = answer;
    if (answer === 'denied') tell(remark('attention', (language) => windowText[language].notifyBlocked));
  });
}

/** When a run ends or needs help, says so in the tab's title and, if allowed, in a notification. */
export function announceAlerts(): void {
  let told = new Map<string, string | undefined>();
  effect(() => {
    const first = phones.value.find(({ alert }) => alert)?.alert;
    document.title = first ? `(!) ${first.text.split('\n')[0]} – autoplay` : 'autoplay';
    if (!status.value) return;
    for (const phone of phones.value) {
      const { key, alert } = phone;
      // What a page finds on opening is in plain sight already.
      if (!notifies.value || !alert || !told.has(key) || told.get(key) === alert.kind) continue;
      // With one tag, several tabs give one notification.
      const options = { body: alert.text, tag: key, renotify: true, requireInteraction: true };
      new Notification(phoneName(phone), options).addEventListener('click', () => window.focus());
    }
    told = new Map(phones.value.map(({ key, alert }) => [key, alert?.kind]));
  });
}
