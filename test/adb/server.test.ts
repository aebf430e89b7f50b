import { expect, it } from 'vitest';
import { TcpAdbServer } from '../../src/adb/tcp-server.js';

it('ends an aborted call even if adbkit never settles it', async () => {
  const connection = new AbortController();
  const call = new TcpAdbServer({ host: '127.0.0.1', port: 1 }).request(
    connection.signal,
    () => new Promise(() => undefined),
  );
  connection.abort();
  await expect(call).rejects.toMatchObject({ code: 'timeout' });
});
