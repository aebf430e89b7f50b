import type { Language } from '../../text/catalogue.js';
import { windowText } from '../../text/window.js';
import type { Refused } from '../views.js';

/** Its message is for the user. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly mayForce: boolean = false,
  ) {
    super(message);
  }
}

export class Server {
  constructor(readonly language: Language) {}

  async post<Result = object>(route: string, body: object = {}): Promise<Result> {
    return (await this.#request(route, body)).json();
  }

  /** Saves a route's answer as a file. */
  async download(route: string, body: object, name: string): Promise<void> {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(await (await this.#request(route, body)).blob());
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  async #request(route: string, body: object): Promise<Response> {
    const text = windowText[this.language];
    const response = await fetch(`${route}?lang=${this.language}`, {
      method: 'POST',
      body: body instanceof Blob ? body : JSON.stringify(body),
    }).catch(() => Promise.reject(new Refusal(text.unreachable)));
    if (response.ok) return response;
    if (response.status !== 422)
      throw new Refusal(response.status === 413 ? text.tooLarge : text.notUnderstood);
    const { error, mayForce }: Refused = await response.json();
    throw new Refusal(error, mayForce);
  }
}
