import { setRealHome } from './own-environment.js';

let queue: Promise<unknown> = Promise.resolve();

function replaceEnvironment(env: NodeJS.ProcessEnv) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  setRealHome(env.HOME);
}

async function runAlone(args: string[], cwd: string, env: NodeJS.ProcessEnv) {
  const { runCli } = await import('../../src/cli/program.js');
  const output = { stdout: '', stderr: '' };
  const before = { env: { ...process.env }, cwd: process.cwd() };
  const streams = (['stdout', 'stderr'] as const).map((name) => {
    const stream = process[name];
    const { write } = stream;
    stream.write = (text) => {
      output[name] += text;
      return true;
    };
    return () => Object.assign(stream, { write }).removeAllListeners('error');
  });
  const handlers = ['SIGINT', 'SIGTERM', 'SIGHUP'].map(
    (signal) => [signal, process.listeners(signal)] as const,
  );
  replaceEnvironment(env);
  process.chdir(cwd);
  try {
    return { code: await runCli(args), ...output };
  } finally {
    process.chdir(before.cwd);
    replaceEnvironment(before.env);
    for (const restore of streams) restore();
    for (const [signal, own] of handlers) {
      for (const listener of process.listeners(signal))
        if (!own.includes(listener)) process.off(signal, listener);
    }
  }
}

/** Runs the built command in this process, which spares loading it anew. Runs take turns, as they borrow the process. */
export function runInside(...given: Parameters<typeof runAlone>) {
  const result = queue.then(() => runAlone(...given));
  queue = result.catch(() => undefined);
  return result;
}
