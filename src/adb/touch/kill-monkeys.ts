import { lastLine, type PhoneLink } from '../link.js';

export const MONKEY_PROCESS = 'com.android.commands.monkey';
const EXIT_DEADLINE_MS = 2000;

export async function monkeyIds(link: Pick<PhoneLink, 'shell'>): Promise<string[]> {
  const answer = lastLine(await link.shell(`pidof ${MONKEY_PROCESS}`));
  if (/^(\d+( \d+){0,2})?$/.test(answer)) return answer.match(/\d+/g) ?? [];
  // On some Android 6 phones pidof is missing, or prints every process whatever the name.
  const lines = (await link.shell('ps'))
    .split('\n')
    .filter((line) => line.trim().endsWith(` ${MONKEY_PROCESS}`));
  return lines.flatMap((line) => /^\S+\s+(\d+)/.exec(line)?.[1] ?? []);
}

/**
 * Ends any monkey on the phone: one that lost its connection can't be used again, and blocks a new one.
 * A kill, unlike `quit`, resets no setting. A monkey that is crashing does reset some, so its exit is waited for.
 */
export async function killMonkeys(link: Pick<PhoneLink, 'shell' | 'clock'>): Promise<void> {
  const ids = await monkeyIds(link);
  if (ids.length === 0) return;
  await link.shell(`kill ${ids.join(' ')}`);
  const untilMs = link.clock.now() + EXIT_DEADLINE_MS;
  do await link.clock.sleep(100);
  while ((await monkeyIds(link)).length > 0 && link.clock.now() < untilMs);
}
