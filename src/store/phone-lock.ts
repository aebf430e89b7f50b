import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, createServer, type Server } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** The system frees a pipe or an abstract socket when its process dies, so a kill leaves no stale lock. */
function addressOf(key: string): { path: string; isFile: boolean } {
  const name = `autoplay-${key}`;
  if (process.platform === 'win32') return { path: `\\\\.\\pipe\\${name}`, isFile: false };
  if (process.platform === 'linux') return { path: `\0${name}`, isFile: false };
  return { path: join(tmpdir(), `${name}.sock`), isFile: true };
}

async function listen(path: string): Promise<Server | undefined> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(path), 'listening');
    return server;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return undefined;
    throw error;
  }
}

async function isAnswered(path: string): Promise<boolean> {
  const socket = connect(path);
  const answered = await once(socket, 'connect').then(
    () => true,
    () => false,
  );
  socket.destroy();
  return answered;
}

export const isLocked = (key: string): Promise<boolean> => isAnswered(addressOf(key).path);

/** Returns the function that unlocks, or undefined when another run on this computer holds the lock. */
export async function lockPhone(key: string): Promise<(() => void) | undefined> {
  const { path, isFile } = addressOf(key);
  let server = await listen(path);
  if (!server && isFile && !(await isAnswered(path))) {
    rmSync(path, { force: true });
    server = await listen(path);
  }
  return server && ((): void => void server.close());
}
