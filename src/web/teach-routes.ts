import type { Hono } from 'hono';
import { z } from 'zod';
import { BotError } from '../bot/bot-error.js';
import type { Fleet } from '../bot/fleet.js';
import { type Answer, answerSchema, type SavedRule } from '../bot/teach/answer.js';
import { Lesson } from '../bot/teach/lesson.js';
import { openLesson } from '../bot/teach/open-lesson.js';
import { pointAtCells } from '../bot/teach/point-at-cells.js';
import { deleteRule, taughtRules } from '../bot/teach/rules.js';
import { decodePicture } from '../image/decode.js';
import { encodePicture } from '../image/encode.js';
import type { Store } from '../store/store.js';
import type { Language } from '../text/catalogue.js';
import { statusText } from '../text/window-status.js';
import { call, callWithFile, postRoutes } from './call.js';
import { stationOf } from './status.js';
import type { UndoLog } from './undo-log.js';
import type { LessonState, Saved } from './views.js';

export interface Teaching {
  /** The screen to open on. */
  readonly lesson?: Lesson;
  onSaved(rule: SavedRule): void;
  onDone(): void;
}

const lessonAnswer = answerSchema.extend({ lesson: z.int().optional() });
const point = answerSchema.pick({ x: true, y: true });
const cellsAnswer = lessonAnswer
  .pick({ lesson: true, game: true })
  .extend({ tile: point, start: point, hole: point.optional() });
/** One click on the picture of a run that is stuck. Without an action, the button's words decide. */
const quickAnswer = answerSchema.partial({ action: true }).extend({ phone: z.string(), picture: z.int() });

export function teachRoutes(fleet: Fleet, log: UndoLog, { lesson: first, onSaved, onDone }: Teaching): Hono {
  let lesson = first;
  let count = first ? 1 : 0;
  const store = (): Store => (lesson ?? fleet).host.store;
  const state = (): LessonState => ({
    lesson: count,
    width: lesson?.frame.width ?? 0,
    height: lesson?.frame.height ?? 0,
    game: lesson?.game ?? '',
    games: (lesson?.games ?? []).map(({ profile: { name, title } }) => ({ name, title })),
    rules: taughtRules(store()),
  });
  const open = (next: Lesson): LessonState => {
    [lesson, count] = [next, count + 1];
    return state();
  };
  /** Another page may have opened another screen since. */
  const current = (id: number = count): Lesson => {
    if (!lesson || id !== count) throw new BotError({ code: 'screen-changed' });
    return lesson;
  };
  const save = async (on: Lesson, answer: Answer, language?: Language): Promise<Saved> => {
    const usualName = language && statusText[language].ruleNames[answer.action];
    const { saved, change } = await on.saveUndoably(answer, usualName);
    if (change.added.length > 0) onSaved(saved);
    return { saved, ...log.note(on.host.store, change) };
  };

  return postRoutes({
    state: call(z.unknown(), state),
    preview: call(lessonAnswer, (answer) => current(answer.lesson).preview(answer)),
    // A script gives no lesson, and gets the names that the command gives.
    save: call(lessonAnswer, async (answer, language) => ({
      ...(await save(current(answer.lesson), answer, answer.lesson ? language : undefined)),
      ...state(),
    })),
    answer: call(quickAnswer, async ({ phone, picture, ...answer }, language) => {
      const on = await stationOf(fleet, phone).lesson(picture);
      return save(on, { ...answer, action: answer.action ?? (await on.actionAt(answer)) }, language);
    }),
    cells: call(cellsAnswer, (answer) => pointAtCells(current(answer.lesson), answer, answer.game)),
    delete: call(
      z.object({ game: z.string(), name: z.string(), demo: z.boolean().optional() }),
      ({ game, name, demo }) => {
        const from = demo === undefined ? store() : (demo ? fleet.demoHost : fleet.host).store;
        return { ...log.note(from, deleteRule(from, name, game)), ...state() };
      },
    ),
    load: call(
      z.object({ source: z.enum(['phone', 'last']), phone: z.string().optional() }),
      async ({ source, phone }) =>
        open(await (phone === undefined ? openLesson(fleet.host, source) : stationOf(fleet, phone).lesson())),
    ),
    'load/file': callWithFile(async (bytes) =>
      open(await Lesson.on(fleet.host, { frame: await decodePicture(bytes) })),
    ),
    done: call(z.unknown(), () => {
      onDone();
      return state();
    }),
  }).get('/screen.png', async ({ body }) =>
    body(Buffer.from(await encodePicture(current().frame, 'png')), 200, { 'Content-Type': 'image/png' }),
  );
}
