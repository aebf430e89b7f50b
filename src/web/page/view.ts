import { signal } from '@preact/signals';
import { windowText } from '../../text/window.js';
import { toast } from './remarks.js';

type ViewName = keyof (typeof windowText)['en']['views'];

export const VIEWS = Object.keys(windowText.en.views) as ViewName[];
/** The window was opened by `autoplay teach`. */
export const isForTeaching = document.documentElement.dataset.command === 'teach';

/** The view is in the address, so that a reload and the Back button work. */
const inAddress = (): ViewName =>
  VIEWS.find((name) => `#${name}` === location.hash) ?? (isForTeaching ? 'teach' : 'play');

export const view = signal(inAddress());
addEventListener('hashchange', () => {
  view.value = inAddress();
  toast.value = undefined;
});

export function goTo(name: ViewName): void {
  location.hash = name;
}

export const isVisible = signal(!document.hidden);
document.addEventListener('visibilitychange', () => {
  isVisible.value = !document.hidden;
});
