import { z } from 'zod';
import { BotError } from '../bot/bot-error.js';
import { findGame, namedGame } from '../bot/games.js';
import { type Answer, answerSchema, type SavedRule } from '../bot/teach/answer.js';
import { boardAnswerSchema, type SavedBoard } from '../bot/teach/board-answer.js';
import { type BoardChange, changeBoards, teachBoard, teachCells } from '../bot/teach/boards.js';
import { Lesson } from '../bot/teach/lesson.js';
import { openLesson } from '../bot/teach/open-lesson.js';
import { deleteRule, taughtRules } from '../bot/teach/rules.js';
import type { Fleet } from '../bot/window/fleet.js';
import { decodePicture } from '../image/decode.js';
import { encodePicture } from '../image/encode.js';
import { isStranger } from '../profiles/game.js';
import type { Store } from '../store/store.js';
import type { Language } from '../text/catalogue.js';
import { statusText } from '../text/window-status.js';
import { call, callWithFile, type Routes } from './call.js';
import { readingView } from './hint-routes.js';
import { sessionOf } from './status.js';
import type { UndoLog } from './undo-log.js';
import type { LessonState, Saved, Undoable } from './views.js';

export interface Teaching {
  /** The screen to open on. */
  readonly lesson?: Lesson;
  onSaved(rule: SavedRule): void;
  onDone(): void;
}

/** Each holds a screenshot in memory. */
const KEPT_LESSONS = 6;

const oneLesson = z.object({ lesson: z.int().optional() });
const lessonAnswer = answerSchema.extend(oneLesson.shape);
const point = answerSchema.pick({ x: true, y: true });
const cellsAnswer = lessonAnswer
  .pick({ lesson: true, game: true })
  .extend({ tile: point, start: point, hole: point.optional() });
/** One click on the picture of a run that is stuck. Without an action, the button's words decide. */
const quickAnswer = answerSchema.partial({ action: true }).extend({ phone: z.string(), picture: z.int() });
const taughtAnswer = z.object({ game: z.string(), name: z.string(), demo: z.boolean().optional() });
const sourceAnswer = z.object({ source: z.enum(['phone', 'last']), phone: z.string().optional() });

export function teachRoutes(
  fleet: Fleet,
  log: UndoLog,
  { lesson: first, onSaved, onDone }: Teaching,
): Routes {
  /** By number, as each tab has its own. A request that names none is about the newest. */
  const lessons = new Map(first ? [[1, first]] : []);
  let newest = lessons.size;
  const store = (id: number = newest): Store => (lessons.get(id) ?? fleet).host.store;
  const state = (id: number = newest): LessonState => {
    const lesson = lessons.get(id);
    const game = lesson && findGame(lesson.games, lesson.game);
    return {
      lesson: lesson ? id : 0,
      width: lesson?.frame.width ?? 0,
      height: lesson?.frame.height ?? 0,
      game: lesson?.game ?? '',
      isGameKnown:
        game !== undefined &&
        (isStranger(game) ? lesson?.foreground !== undefined : lesson?.level.framedBy === game),
      games: (lesson?.games ?? []).map(({ profile: { name, title } }) => ({ name, title })),
      rules: taughtRules(store(id)),
    };
  };
  const open = (next: Lesson): LessonState => {
    lessons.set(++newest, next).delete(newest - KEPT_LESSONS);
    return state();
  };
  const current = (id: number = newest): Lesson => {
    const lesson = lessons.get(id);
    if (!lesson) throw new BotError({ code: 'screen-changed' });
    return lesson;
  };
  const noted = ({ saved, undo }: BoardChange): SavedBoard & Undoable => ({ ...saved, ...log.note(undo) });
  const save = async (on: Lesson, answer: Answer, language?: Language): Promise<Saved> => {
    const usualName = language && statusText[language].ruleNames[answer.action];
    const { saved, undo, isNew } = await on.saveUndoably(answer, usualName);
    if (isNew) onSaved(saved);
    return { saved, ...log.note(undo) };
  };

  return {
    state: call(z.unknown(), (body) => state(oneLesson.safeParse(body).data?.lesson || undefined)),
    preview: call(lessonAnswer, (answer) => current(answer.lesson).preview(answer)),
    // A script gives no lesson, and gets the names that the command gives.
    save: call(lessonAnswer, async (answer, language) => ({
      ...(await save(current(answer.lesson), answer, answer.lesson ? language : undefined)),
      ...state(answer.lesson),
    })),
    answer: call(quickAnswer, async ({ phone, picture, ...answer }, language) => {
      const on = await sessionOf(fleet, phone).lesson(picture);
      return save(on, { ...answer, action: answer.action ?? (await on.actionAt(answer)) }, language);
    }),
    cells: call(cellsAnswer, async (answer) =>
      noted(await teachCells(current(answer.lesson), answer, answer.game)),
    ),
    'board/seen': call(oneLesson, ({ lesson }, language) =>
      readingView(current(lesson).frame, current(lesson).level.reading, language),
    ),
    board: call(boardAnswerSchema.extend(oneLesson.shape), async (answer) =>
      noted(await teachBoard(current(answer.lesson), answer)),
    ),
    delete: call(taughtAnswer, ({ game, name, demo }) => {
      const from = demo === undefined ? store() : (demo ? fleet.demoHost : fleet.host).store;
      return { ...log.note(deleteRule(from, name, game)), ...state() };
    }),
    'board/delete': call(taughtAnswer, ({ game, name, demo }) => {
      const from = (demo ? fleet.demoHost : fleet.host).store;
      return log.note(changeBoards(from, namedGame(from.games(), game).profile.name, [], [name]).undo);
    }),
    load: call(sourceAnswer, async ({ source, phone }) =>
      open(await (phone === undefined ? openLesson(fleet.host, source) : sessionOf(fleet, phone).lesson())),
    ),
    'load/file': callWithFile(async (bytes) =>
      open(await Lesson.on(fleet.host, { frame: await decodePicture(bytes) })),
    ),
    done: call(z.unknown(), () => {
      onDone();
      return state();
    }),
    'screen.png': async ({ body, req }) => {
      const { frame } = current(Number(req.query('lesson')) || undefined);
      return body(Buffer.from(await encodePicture(frame, 'png')), 200, { 'Content-Type': 'image/png' });
    },
  };
}
