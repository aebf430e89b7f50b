import { createInterface } from 'node:readline/promises';

/** Undefined when there is no terminal to ask at, or no clear answer comes. */
export async function askYesOrNo(question: string, signal: AbortSignal): Promise<boolean | undefined> {
  if (!process.stdin.isTTY) return undefined;
  // Left to the terminal's own line editing, Ctrl-C stays a signal.
  const readline = createInterface({ input: process.stdin, output: process.stderr, terminal: false });
  const ended = new Promise<string>((resolve) => readline.once('close', () => resolve('')));
  const typed = await Promise.race([readline.question(question, { signal }).catch(() => ''), ended]);
  readline.close();
  const answer = typed.normalize('NFKC').trim();
  if (/^(y|yes|是|是的|对)$/i.test(answer)) return true;
  return /^(n|no|否|不|不是)$/i.test(answer) ? false : undefined;
}
