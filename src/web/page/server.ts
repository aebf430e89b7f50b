import type { Choices } from '../../store/settings.js';
import { windowText } from '../../text/window.js';
import type { Refused } from '../views.js';
import { language } from './language.js';
import { failureOf, type Remark, RequestError, remark, tell } from './remarks.js';

function refuse(cause: 'unreachable' | 'tooLarge' | 'notUnderstood'): never {
  throw new RequestError(remark('bad', (one) => windowText[one][cause]));
}

async function request(route: string, body: object): Promise<Response> {
  const response = await fetch(`${route}?lang=${language.peek()}`, {
    method: 'POST',
    body: body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => refuse('unreachable'));
  if (response.ok) return response;
  if (response.status !== 422) refuse(response.status === 413 ? 'tooLarge' : 'notUnderstood');
  const { errors, mayForce }: Refused = await response.json();
  throw new RequestError({ tone: 'bad', text: errors, mayForce });
}

export async function post<Answer = object>(route: string, body: object = {}): Promise<Answer> {
  return (await request(route, body)).json();
}

/** Posts, for an effect. Once the function that it returns is called, a late answer is dropped. */
export function ask<Answer>(
  route: string,
  body: object,
  onAnswer: (answer: Answer) => void,
  onFailure: (failure: Remark) => void = tell,
): () => void {
  let isWanted = true;
  post<Answer>(route, body).then(
    (answer) => isWanted && onAnswer(answer),
    (error: unknown) => isWanted && onFailure(failureOf(error)),
  );
  return () => {
    isWanted = false;
  };
}

/** Saves a route's answer as a file. */
export async function download(route: string, body: object, name: string): Promise<void> {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(await (await request(route, body)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves choices in the user's files. */
export function choose(choices: Choices): void {
  post('settings', choices).catch((error: unknown) => tell(failureOf(error)));
}
