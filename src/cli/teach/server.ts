import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Reply {
  readonly status?: number;
  readonly type: string;
  readonly body: string | Uint8Array;
}

/** By method and name, as in `GET screen.png`. A POST gets its JSON body. */
export type Routes = ReadonlyMap<string, (body: unknown) => Reply | Promise<Reply>>;

export interface LocalServer {
  readonly url: string;
  close(): Promise<void>;
}

const LONGEST_BODY = 10_000;
const HEADERS = {
  'Content-Security-Policy': "default-src 'self'; frame-ancestors 'none'; form-action 'none'",
  'Referrer-Policy': 'no-referrer',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-store',
};

const refusal = (status: number): Reply => ({ status, type: 'text/plain', body: `${status}` });

/** Serves on loopback, under a path that only this run's user knows. */
export async function serveLocally(routes: Routes): Promise<LocalServer> {
  const token = randomBytes(16).toString('hex');

  async function answer(request: IncomingMessage, port: number): Promise<Reply> {
    // Another site can point its own name at loopback, but its requests then carry that name.
    if (![`127.0.0.1:${port}`, `localhost:${port}`].includes(request.headers.host ?? '')) return refusal(403);
    const [, given = '', name = ''] = /^\/([\da-f]{32})\/([^?]*)/.exec(request.url ?? '') ?? [];
    if (!given || !timingSafeEqual(Buffer.from(given), Buffer.from(token))) return refusal(403);
    const route = routes.get(`${request.method} ${name}`);
    if (!route) return refusal(404);
    if (request.method !== 'POST') return route(undefined);
    if (!(Number(request.headers['content-length']) <= LONGEST_BODY)) return refusal(413);
    return route(JSON.parse(await text(request)));
  }

  const server = createServer(async (request, response) => {
    const {
      status = 200,
      type,
      body,
    } = await answer(request, request.socket.localPort ?? 0).catch(() => refusal(400));
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close: async () => {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
