import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import stringWidth from 'string-width';
import { describe, expect, it } from 'vitest';
import { serverAddress } from '../../src/bot/connect/server-address.js';
import { chooseLanguage } from '../../src/cli/arguments/language.js';
import { tabulate } from '../../src/cli/printing/wrap-text.js';
import { adbInstallCommand } from '../../src/text/device.js';
import { explain } from '../../src/text/explain.js';
import { runCli, scratchFolder } from '../support/cli.js';
import { smallPhone, withPhones } from '../support/phones.js';

const CHINESE = /[\u4e00-\u9fff]/;
/** Game titles and a maker's switch are Chinese in both languages. */
const isChinese = (text: string) => CHINESE.test(text.replace(/一笔画完|最强连一连|USB模拟点击|测试/g, ''));

describe.each(['en', 'zh'])('in %s', (lang) => {
  it.for(['', 'ui', 'solve', 'calibrate', 'teach', 'doctor', 'devices', 'pair', 'report', 'profiles'])(
    '"autoplay %s" has help',
    async (command, { expect }) => {
      const { code, stdout } = await runCli([command, '--help', '--lang', lang].filter(Boolean));
      expect([code, stdout.startsWith(lang === 'zh' ? '用法' : 'Usage'), isChinese(stdout)]).toEqual([
        0,
        true,
        lang === 'zh',
      ]);
      for (const line of stdout.split('\n').filter((row) => row.startsWith('  -')))
        expect(isChinese(line), line).toBe(lang === 'zh');
    },
  );

  it.for([
    ['--levels many', 2, 'usage'],
    ['--levles 3', 2, 'usage'],
    ['--touch', 2, 'usage'],
    ['--all -s one', 2, 'usage'],
    ['plya', 2, 'usage'],
    ['--display 1;reboot', 2, 'usage'],
    ['pair 127.0.0.1:1 12;45', 2, 'usage'],
    ['--game chess', 2, 'unknown-game'],
    ['--activity wechat', 2, 'bad-activity'],
    ['--adb nowhere', 3, 'no-adb'],
    ['calibrate --adb nowhere', 3, 'no-adb'],
    ['calibrate --from missing.png', 2, 'no-such-file'],
    ['calibrate --from notes.txt', 2, 'not-a-picture'],
    ['teach --at 1,2', 2, 'usage'],
    ['teach --last', 2, 'no-last-stop'],
    ['report --replay notes.txt', 2, 'not-a-report'],
    ['profiles show', 2, 'unknown-game'],
  ] as const)('"autoplay %s" says what is wrong', async ([line, exitCode, errorCode], { expect }) => {
    const home = scratchFolder();
    writeFileSync(join(home, 'notes.txt'), 'neither a picture nor a zip');
    const { code, stderr, events } = await runCli(['--json', '--lang', lang, ...line.split(' ')], { home });
    expect([code, events()]).toMatchObject([exitCode, [{ event: 'error', code: errorCode }]]);
    expect([isChinese(stderr), isChinese(events()[0].message)]).toEqual([lang === 'zh', false]);
    expect(stderr).not.toMatch(/\n\s+at |undefined/);
  });

  it('names the games, and does not send a player who mistyped one to calibrate', async ({ expect }) => {
    const { stderr } = await runCli(['--game', 'yibihau', '--lang', lang]);
    expect(stderr).toContain('yibihua');
    expect(stderr).not.toContain('calibrate');
  });

  it('no phone, a missing one and a doctor without adb each get their remedy', async ({ expect }) => {
    const none = await withPhones([], ({ run }) => run('--lang', lang));
    const missing = await withPhones(smallPhone(), ({ run }) => run('--lang', lang, '-s', 'other'));
    const doctor = await runCli(['doctor', '--adb', 'nowhere', '--lang', lang]);
    expect([none.code, missing.code, doctor.code]).toEqual([3, 3, 3]);
    expect([none.stderr, missing.stderr, doctor.stdout].map(isChinese)).toEqual(Array(3).fill(lang === 'zh'));
    expect(doctor.stdout).toContain(adbInstallCommand(process.platform));
  });
});

describe('the surroundings', () => {
  it.each([
    [[], { LANG: 'zh_CN.UTF-8' }, 'zh'],
    [[], { LC_ALL: 'de_DE', LANG: 'zh_TW' }, 'en'],
    [['--lang=en'], { LANG: 'zh_CN' }, 'en'],
    [['solve', '--lang', 'zh'], { LANG: 'C' }, 'zh'],
  ])('%j with %j speaks %s', (args, env, language) => {
    expect(chooseLanguage(args, env)).toBe(language);
  });

  it.each([
    [{}, {}, '127.0.0.1', 5037],
    [{}, { ANDROID_ADB_SERVER_PORT: '5999' }, '127.0.0.1', 5999],
    [
      {},
      { ADB_SERVER_SOCKET: 'tcp:farm.example:6000', ANDROID_ADB_SERVER_PORT: '5999' },
      'farm.example',
      6000,
    ],
    [{}, { ADB_SERVER_SOCKET: 'tcp:6000' }, '127.0.0.1', 6000],
    [{ host: 'localhost', port: 7000 }, { ADB_SERVER_SOCKET: 'tcp:farm.example:6000' }, '127.0.0.1', 7000],
  ])('%j with %j names the server %s:%i', (flags, env, host, port) => {
    expect(serverAddress(flags, env)).toEqual({ host, port });
  });

  it('names the variable that holds no address', () => {
    expect(() => serverAddress({}, { ADB_SERVER_SOCKET: 'localfilesystem:/adb' })).toThrow(
      expect.toSatisfy((error) => explain(error).message.includes('ADB_SERVER_SOCKET')),
    );
  });

  it('lines up and wraps columns of wide characters', () => {
    const lines = tabulate(
      [
        ['游戏配置', 'x'],
        ['adb', '请解锁手机，然后在提示里点允许，再重新运行一次。'],
      ],
      30,
    ).split('\n');
    expect(lines.slice(0, 2)).toEqual(['游戏配置  x', 'adb       请解锁手机，然后在提']);
    expect(Math.max(...lines.map((line) => stringWidth(line)))).toBeLessThanOrEqual(30);
  });
});
