import { readFileSync } from 'node:fs';
import { type Handler, Hono } from 'hono';
import { z } from 'zod';
import type { Host } from '../bot/host.js';
import { answerSchema, type SavedRule, type TaughtRule } from '../bot/teach/answer.js';
import { deleteRule, type Lesson, taughtRules } from '../bot/teach/lesson.js';
import { openLesson } from '../bot/teach/open-lesson.js';
import { encodePicture } from '../image/encode.js';
import type { Language } from '../text/catalogue.js';
import { explain } from '../text/explain.js';
import { PAGE_STYLE, pageHtml } from './teach-page.js';

export interface PageState {
  readonly width: number;
  readonly height: number;
  readonly game: string;
  readonly games: readonly { readonly name: string; readonly title: string }[];
  readonly rules: readonly TaughtRule[];
}

interface Listener {
  onSaved(rule: SavedRule): void;
  onDone(): void;
}

export function teachRoutes(
  host: Host,
  first: Lesson,
  language: Language,
  { onSaved, onDone }: Listener,
): Hono {
  const { store } = host;
  let lesson = first;
  const state = (): PageState => ({
    width: lesson.frame.width,
    height: lesson.frame.height,
    game: lesson.game,
    games: store.games().map(({ profile: { name, title } }) => ({ name, title })),
    rules: taughtRules(store),
  });
  /** Answers with the work's result, or else the page's state. A failure goes to the page in words. */
  const call =
    <Body>(schema: z.ZodType<Body>, work: (body: Body) => unknown): Handler =>
    async (context) => {
      const request = schema.parse(await context.req.json());
      try {
        return context.json((await work(request)) ?? state());
      } catch (error) {
        return context.json({ error: explain(error).inLanguage(language) }, 422);
      }
    };
  const script = readFileSync(new URL('./teach-script.js', import.meta.url), 'utf8');
  return new Hono()
    .get('/', ({ html }) => html(pageHtml(language)))
    .get('/page.css', ({ body }) => body(PAGE_STYLE, 200, { 'Content-Type': 'text/css' }))
    .get('/page.js', ({ body }) => body(script, 200, { 'Content-Type': 'text/javascript' }))
    .get('/screen.png', async ({ body }) =>
      body(Buffer.from(await encodePicture(lesson.frame, 'png')), 200, { 'Content-Type': 'image/png' }),
    )
    .post('/state', call(z.unknown(), state))
    .post(
      '/preview',
      call(answerSchema, (answer) => lesson.preview(answer)),
    )
    .post(
      '/save',
      call(answerSchema, (answer) => onSaved(lesson.save(answer))),
    )
    .post(
      '/delete',
      call(z.object({ game: z.string(), name: z.string() }), ({ game, name }) =>
        deleteRule(store, name, game),
      ),
    )
    .post(
      '/load',
      call(z.object({ source: z.enum(['phone', 'last']) }), async ({ source }) => {
        lesson = await openLesson(host, source);
      }),
    )
    .post('/done', call(z.unknown(), onDone));
}
