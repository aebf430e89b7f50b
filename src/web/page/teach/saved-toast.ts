import type { Language } from '../../../text/catalogue.js';
import { teachText } from '../../../text/teach.js';
import { lessonText } from '../../../text/window-views.js';
import type { Saved } from '../../views.js';
import type { Toast } from '../shell.js';

export function savedToast(
  { saved: { name, action, renamedFrom, replaces }, undo }: Saved,
  language: Language,
): Toast {
  const text = teachText[language];
  const sentences = [
    lessonText[language].saved(name, text.actions[action]),
    renamedFrom && text.renamed(renamedFrom, name),
    replaces && text.replaces(replaces),
  ];
  return { tone: 'good', text: sentences.filter(Boolean).join(' '), undo };
}
