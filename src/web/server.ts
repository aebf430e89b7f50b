import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';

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

/** Serves on loopback, under a path that only this run's user knows. */
export async function serveLocally(routes: Hono): Promise<LocalServer> {
  const token = randomBytes(16).toString('hex');
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const app = new Hono({ strict: false })
    .use(async (context, next) => {
      for (const [name, value] of Object.entries(HEADERS)) context.header(name, value);
      const given = /^\/([\da-f]{32})(\/|$)/.exec(context.req.path)?.[1];
      // Another site can point its own name at loopback, but its requests then carry that name.
      const isLocal = [`127.0.0.1:${port}`, `localhost:${port}`].includes(context.req.header('host') ?? '');
      return isLocal && given && timingSafeEqual(Buffer.from(given), Buffer.from(token))
        ? next()
        : context.text('403', 403);
    })
    .use(bodyLimit({ maxSize: LONGEST_BODY, onError: (context) => context.text('413', 413) }))
    .route(`/${token}`, routes)
    .onError((_, context) => context.text('400', 400));
  server.on('request', getRequestListener(app.fetch));
  return {
    url: `http://127.0.0.1:${port}/${token}/`,
    close: async () => {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
