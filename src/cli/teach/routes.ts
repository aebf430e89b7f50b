import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { encodePicture } from '../../image/encode.js';
import type { Store } from '../../store/store.js';
import type { Language } from '../../text/catalogue.js';
import { explain } from '../failure.js';
import { type Answer, type PageState, TEACH_ACTIONS } from './api.js';
import { deleteRule, type Lesson, taughtRules } from './lesson.js';
import { PAGE_STYLE, pageHtml } from './page.js';
import type { Reply, Routes } from './server.js';

export type Source = 'phone' | 'last';

export interface Classroom {
  readonly store: Store;
  readonly language: Language;
  /** The screen on show, and the game that it most likely belongs to. */
  current: { readonly lesson: Lesson; readonly game: string };
  load(source: Source): Promise<Classroom['current']>;
  save(answer: Answer): void;
  done(): void;
}

const answerSchema = z.object({
  x: z.number().min(0),
  y: z.number().min(0),
  game: z.string(),
  action: z.enum(TEACH_ACTIONS),
  name: z.string().optional(),
  force: z.boolean().optional(),
});

export function teachRoutes(room: Classroom): Routes {
  const { store, language } = room;
  const json = (value: unknown, status?: number): Reply => ({
    status,
    type: 'application/json',
    body: JSON.stringify(value),
  });
  const state = (): PageState => ({
    width: room.current.lesson.frame.width,
    height: room.current.lesson.frame.height,
    game: room.current.game,
    games: store.games().map(({ profile: { name, title } }) => ({ name, title })),
    rules: taughtRules(store),
  });
  /** Answers with the work's result, or else the page's state. A failure goes to the page in words. */
  const call =
    <Body>(schema: z.ZodType<Body>, work: (body: Body) => unknown) =>
    async (body: unknown): Promise<Reply> => {
      const request = schema.parse(body);
      try {
        return json((await work(request)) ?? state());
      } catch (error) {
        return json({ error: explain(error).inLanguage(language) }, 422);
      }
    };
  const script = readFileSync(new URL('./browser.js', import.meta.url));
  return new Map<string, (body: unknown) => Reply | Promise<Reply>>([
    ['GET ', () => ({ type: 'text/html; charset=utf-8', body: pageHtml(language) })],
    ['GET page.css', () => ({ type: 'text/css', body: PAGE_STYLE })],
    ['GET page.js', () => ({ type: 'text/javascript', body: script })],
    [
      'GET screen.png',
      async () => ({ type: 'image/png', body: await encodePicture(room.current.lesson.frame, 'png') }),
    ],
    ['POST state', call(z.unknown(), state)],
    ['POST preview', call(answerSchema, (answer) => room.current.lesson.preview(answer))],
    ['POST save', call(answerSchema, (answer) => room.save(answer))],
    [
      'POST delete',
      call(z.object({ game: z.string(), name: z.string() }), ({ game, name }) =>
        deleteRule(store, name, game),
      ),
    ],
    [
      'POST load',
      call(z.object({ source: z.enum(['phone', 'last']) }), async ({ source }) => {
        room.current = await room.load(source);
      }),
    ],
    ['POST done', call(z.unknown(), () => room.done())],
  ]);
}
