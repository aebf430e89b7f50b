import { expect, it, onTestFinished, vi } from 'vitest';
import { alertUser } from '../../src/cli/alerts.js';
import { showProgress } from '../../src/cli/play/progress-bar.js';
import { tiny } from '../support/tiny.js';

it('moves a bar on at each level, draws boards on request, and rings for help and at the end', async () => {
  const { phone, connect, play } = tiny();
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  const bars: string[] = [];
  const terminal = { language: 'en', live: true, status: (line: string) => bars.push(line) };
  const bot = await connect();
  showProgress(bot, { levels: 2 }, terminal);
  alertUser(bot, terminal);
  phone.once('win', () => phone.lock(4000));
  const { stdout } = await play({ levels: 2, showBoards: true }, bot);
  expect(bars).toEqual([expect.stringMatching(/^█{10}░{10} 50%/), expect.stringContaining('100%'), '']);
  expect(stdout).toMatch(/[─━│┃]/);
  expect(write.mock.calls).toEqual([['\u0007'], ['\u0007']]);
});
