import { expect, it, vi } from 'vitest';
import { Alerter } from '../../src/alerts/alerter.js';
import { RunStanding } from '../../src/bot/window/run-standing.js';
import { showProgress } from '../../src/cli/play/progress-bar.js';
import { tiny } from '../support/tiny.js';

it('moves a bar on at each level, draws boards on request, and rings for help and at the end', async () => {
  const { phone, clock, connect, play } = tiny();
  const ring = vi.fn();
  const bars: string[] = [];
  const terminal = { language: 'en', live: true, status: (line: string) => bars.push(line) };
  const bot = await connect();
  showProgress(bot, new RunStanding({ levels: 2 }, clock), terminal);
  new Alerter(bot, clock, { settings: () => ({ language: 'en' }), onCall: ring });
  phone.once('win', () => phone.lock(4000));
  const { stdout } = await play({ levels: 2, showBoards: true }, bot);
  expect(bars).toEqual([expect.stringMatching(/^█{10}░{10} 50%/), expect.stringContaining('100%'), '']);
  expect(stdout).toMatch(/[─━│┃]/);
  expect(ring).toHaveBeenCalledTimes(2);
});
