import { computed, effect, signal } from '@preact/signals';
import type { Status } from '../views.js';
import { language } from './language.js';
import { isForTeaching, isVisible, view } from './view.js';

/** The server's latest word, or else why there is none. */
const feed = signal<Status | 'gone' | 'crowded' | undefined>(undefined);

export const status = computed(() => (typeof feed.value === 'object' ? feed.value : undefined));
export const ending = computed(() => (typeof feed.value === 'string' ? feed.value : undefined));
export const phones = computed(() => status.value?.phones ?? []);

const isCrowded = computed(() => feed.value === 'crowded');
const showsPhones = computed(
  () => isVisible.value && (view.value === 'play' || (view.value === 'teach' && !isForTeaching)),
);

/** The browser keeps trying to reach a server that has gone. */
export function followStatus(): void {
  effect(() => {
    if (isCrowded.value) return undefined;
    const events = new EventSource(`events?lang=${language.value}${showsPhones.value ? '&watch' : ''}`);
    events.addEventListener('status', ({ data }) => (feed.value = JSON.parse(data)));
    events.addEventListener('crowded', () => (feed.value = 'crowded'));
    events.addEventListener('error', () => (feed.value = 'gone'));
    return () => events.close();
  });
}
