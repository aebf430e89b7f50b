import { signal } from '@preact/signals';
import { hintsText } from '../../text/window-views.js';
import { openHint } from './hints/hints-view.js';
import { remark, tell } from './remarks.js';
import { openLesson } from './teach/lesson.js';
import { goTo, view } from './view.js';

export const isDragging = signal(false);

function take(event: Event, transfer: DataTransfer | null): void {
  const files = [...(transfer?.files ?? [])];
  isDragging.value = false;
  if (files.length === 0) return;
  event.preventDefault();
  const names = files.map(({ name }) => name);
  if (files.length > 1) tell(remark('attention', (language) => hintsText[language].oneAtATime(names)));
  else if (view.value === 'teach') openLesson(files[0]);
  else {
    openHint(files[0]);
    goTo('hints');
  }
}

/** A picture that is dropped or pasted anywhere on the page goes to Teach if that is open, and else to Hints. */
export function takeDroppedFiles(): void {
  document.addEventListener('dragover', (event) => {
    isDragging.value = event.dataTransfer?.types.includes('Files') === true;
    if (isDragging.value) event.preventDefault();
  });
  document.addEventListener('dragleave', ({ relatedTarget }) => {
    if (!relatedTarget) isDragging.value = false;
  });
  document.addEventListener('drop', (event) => take(event, event.dataTransfer));
  document.addEventListener('paste', (event) => take(event, event.clipboardData));
}
