import type { Context, Handler } from 'hono';
import type { z } from 'zod';
import { BotError } from '../bot/bot-error.js';
import type { Size } from '../device/frame.js';
import { inEachLanguage, LANGUAGES, type Language } from '../text/catalogue.js';
import { troubleInWindow } from '../text/window-wording.js';
import type { Picture, Refused } from './views.js';

declare module 'hono' {
  interface ContextVariableMap {
    language: Language;
  }
}

/** Gives each request the language that its page asks for, or else the command's. */
export function chooseLanguage(usual: Language): Handler {
  return (context, next) => {
    context.set('language', LANGUAGES.find((known) => known === context.req.query('lang')) ?? usual);
    return next();
  };
}

async function answer(context: Context, work: (language: Language) => unknown): Promise<Response> {
  const language = context.get('language');
  try {
    const result = (await work(language)) ?? {};
    return result instanceof Response ? result : context.json(result);
  } catch (error) {
    const mayForce =
      error instanceof BotError && ['fires-on-level', 'not-restart'].includes(error.problem.code);
    const errors = inEachLanguage((wanted) => troubleInWindow(error, wanted));
    const refused: Refused = { error: errors[language], errors, mayForce: mayForce || undefined };
    return context.json(refused, 422);
  }
}

/** A route that takes JSON and answers with the work's result. A failure goes to the page in words. */
export function call<Body>(
  schema: z.ZodType<Body>,
  work: (body: Body, language: Language) => unknown,
): Handler {
  return async (context) => {
    const body = schema.parse(await context.req.json());
    return answer(context, (language) => work(body, language));
  };
}

/** Like `call`, for a route that takes a user's file. */
export function callWithFile(work: (bytes: Uint8Array, language: Language) => unknown): Handler {
  return async (context) => {
    const bytes = new Uint8Array(await context.req.arrayBuffer());
    return answer(context, (language) => work(bytes, language));
  };
}

/** By path. One that ends in `.png` is fetched, and the others are posted to. */
export type Routes = Readonly<Record<string, Handler>>;

/** The JPEG may be smaller than the size. As text, it is in base 64. */
export function pictureView({ width, height, jpeg }: Size & { jpeg?: Uint8Array | string }): Picture {
  const encoded = typeof jpeg === 'object' ? Buffer.from(jpeg).toString('base64') : jpeg;
  return { width, height, src: encoded && `data:image/jpeg;base64,${encoded}` };
}
