import type { System } from '../system.js';
import type { Process } from '../timeline.js';
import type { Session } from './session.js';

export type Write = (data: Buffer | string) => Process;

export interface Context {
  readonly system: System;
  readonly commands: ReadonlyMap<string, Command>;
  readonly session: Session;
  /** All of standard input, in pieces, so that a capture passes through a pipe without being copied. */
  readonly input: readonly Buffer[];
  readonly out: Write;
  readonly err: Write;
}

/** Its result is the exit status. */
export type Command = (args: readonly string[], context: Context) => Process<number>;

export function* succeed({ out }: Context, lines: readonly string[]): Process<number> {
  if (lines.length > 0) yield* out(`${lines.join('\n')}\n`);
  return 0;
}

export function* fail({ err }: Context, message: string, status = 1): Process<number> {
  yield* err(`${message}\n`);
  return status;
}

/** A Java exception as the phone prints it: from `cmd` inside system_server, or from a command's own VM. */
export function javaFailure(exception: string, inServiceCall?: string): string {
  const heading = inServiceCall ? `\nException occurred while executing '${inServiceCall}':\n` : '';
  return `${heading}java.lang.${exception}\n\tat android.os.Binder.execTransact(Binder.java:1275)`;
}
