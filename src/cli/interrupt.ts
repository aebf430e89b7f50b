import { ExitCode } from '../text/exit-code.js';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'] as const;
/** npm passes Ctrl-C on to a child that has had it already, so a second one this soon is the same one. */
const ECHO_MS = 1500;

const interruption = new AbortController();
let cleansUp = false;

/** For commands with a phone to leave tidy: Ctrl-C aborts the signal, and a second one quits at once. */
export function interruptSignal(): AbortSignal {
  if (cleansUp) return interruption.signal;
  cleansUp = true;
  let firstAtMs: number | undefined;
  const interrupt = (): void => {
    firstAtMs ??= performance.now();
    if (performance.now() - firstAtMs > ECHO_MS) process.exit(ExitCode.interrupted);
    interruption.abort();
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  return interruption.signal;
}

/** When the reader has gone, as with `| head`, the command ends without a word. */
export function endQuietlyOnClosedPipe(): void {
  process.stdout.on('error', () => (cleansUp ? interruption.abort() : process.exit(ExitCode.done)));
  process.stderr.on('error', () => undefined);
}
