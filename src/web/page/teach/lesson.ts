// The screen that this tab is teaching.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { teachText } from '../../../text/teach.js';
import { lessonText } from '../../../text/window-views.js';
import type { LessonState, Picture, Saved } from '../../views.js';
import { aboutFile, failureOf, remark, tell } from '../remarks.js';
import { post } from '../server.js';

export const lessonState = signal<LessonState | undefined>(undefined);
export const subject = signal<'button' | 'board'>('button');
export const isLoading = signal(false);
/** Makes Done, Quit and closing the tab ask first. */
export const isUnsaved = signal(false);

export async function openLesson(from: File | { source: 'phone' | 'last'; phone?: string }): Promise<void> {
  isLoading.value = true;
  try {
    lessonState.value = await post<LessonState>(from instanceof File ? 'load/file' : 'load', from);
  } catch (error) {
    tell(from instanceof File ? aboutFile(from, failureOf(error)) : failureOf(error));
  }
  isLoading.value = false;
}

export function useUnsaved(unsaved: boolean): void {
  useEffect(() => {
    isUnsaved.value = unsaved;
    return () => (isUnsaved.value = false);
  }, [unsaved]);
}

export const pictureOfLesson = ({ width, height, lesson }: LessonState): Picture => ({
  width,
  height,
  src: `screen.png?lesson=${lesson}`,
});

export const gameTitles = ({ games }: LessonState): Record<string, string> =>
  Object.fromEntries(games.map(({ name, title }) => [name, title]));

export function tellSaved({ saved: { name, action, renamedFrom, replaces }, undo }: Saved): void {
  const saved = remark('good', (language) => {
    const text = teachText[language];
    const sentences = [
      lessonText[language].saved(name, text.actions[action]),
      renamedFrom && text.renamed(renamedFrom, name),
      replaces && text.replaces(replaces),
    ];
    return sentences.filter(Boolean).join(' ');
  });
  tell(saved, undo);
}
