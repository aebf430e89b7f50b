import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { motionScript, rig } from './rig.js';

const LINES = [
  ['echo a;echo "b  c" \'d;e\' f\\ g', 'a\nb  c d;e f g\n'],
  ['false && echo a || echo b; echo $?', 'b\n0\n'],
  ['nothing-here 2>/dev/null; echo $?', '127\n'],
  ['nothing-here 2>&1 >/dev/null | grep -v found; echo "[$(echo x y)]" $(true)', '[x y]\n'],
  ['(echo one; echo two) | grep -E "w|z"; { echo three; } >/dev/null', 'two\n'],
  ['echo abcdefgh | tail -c +3 | head -c 4', 'cdef'],
  ['echo abcdefgh | dd bs=2 skip=1 count=2 2>/dev/null', 'cdef'],
  ["(echo 'a|b'; echo a) | grep 'a|b'; echo b | grep 'a\\|b'", 'a|b\nb\n'],
  ['x=1; echo "$x" \'$x\' && exit; echo never', '1 $x\n'],
];

describe('the shell', () => {
  it.each(LINES)('runs %s', async (line, output) => {
    expect(await rig().sh(line)).toBe(output);
  });

  it.skipIf(spawnSync('mksh', ['-c', 'true']).status !== 0)(
    'agrees with the real mksh on those lines',
    () => {
      const outputs = LINES.map(([line]) => `${spawnSync('mksh', ['-c', line]).stdout}`);
      expect(outputs).toEqual(LINES.map(([, output]) => output));
    },
  );

  it.each(['echo "a', "echo 'a", 'echo a;; echo b', 'echo a |', 'echo a &&', '(echo a', 'echo a)', 'echo >'])(
    'runs nothing of %s',
    async (line) => {
      expect(await rig().sh(line)).toMatch(/^\/system\/bin\/sh: syntax error: .*\n$/);
    },
  );

  it.each([
    [14, 'sendevent', '/system/bin/sh: sendevent: inaccessible or not found\n'],
    [7, 'gzip -1', '/system/bin/sh: gzip: not found\n'],
    [8.1, 'getprop ro.build.version.sdk; getprop ro.build.version.release; getprop none', '27\n8.1.0\n\n'],
    [14, 'getprop | grep serialno', '[ro.serialno]: [simulated-1]\n'],
    [
      14,
      'settings put system a 1; settings get system a; settings delete system a; settings get system a',
      '1\nDeleted 1 rows\nnull\n',
    ],
  ])('on Android %d answers %s', async (android, line, output) => {
    expect(await rig({ android }).sh(line)).toBe(output);
  });

  it('turns LF into CRLF for shell: on Android 6 only', async () => {
    expect(`${await rig({ android: 6 }).bytes('echo a', 'shell')}`).toBe('a\r\n');
    expect(`${await rig({ android: 6 }).bytes('echo a', 'exec')}`).toBe('a\n');
    expect(`${await rig({ android: 7 }).bytes('echo a', 'shell')}`).toBe('a\n');
  });

  it('can deny writes to settings', async () => {
    const { phone, sh } = rig({ quirks: { settingsDenied: true } });
    expect(await sh('settings put system user_rotation 1')).toContain('WRITE_SETTINGS');
    expect(phone.settings.system.user_rotation).toBe('0');
  });
});

describe('input', () => {
  it.each([
    [14, 1000 / 30],
    [10, 1300 / 3],
  ])('on Android %i moves every %d ms, however late the host looks', (android, stepMs) => {
    const { phone, open, wait } = rig({ android, costs: 'usb' });
    const times: number[] = [];
    phone.on('move', ({ timeMs }) => times.push(timeMs));
    open(`exec:${motionScript(phone.game.solution)}`);
    wait(30_000);
    expect(phone.game.wins).toBe(1);
    for (let i = 2; i < times.length; i++) expect(times[i] - times[i - 1]).toBeCloseTo(stepMs);
  });

  it('makes each swipe a gesture of its own', async () => {
    const { phone, sh } = rig();
    const [a, b, c] = phone.game.solution;
    await sh(`input swipe ${a.x} ${a.y} ${b.x} ${b.y} 100; input swipe ${b.x} ${b.y} ${c.x} ${c.y} 100`);
    expect(phone.game).toMatchObject({ downsPerBoard: [2], line: [a, b, c] });
  });

  it.each([
    [{ android: 9 }, /^Error: Unknown command: motionevent\nUsage/],
    [{ quirks: { motionevent: 'broken' } }, /Unknown command/],
    [{ quirks: { touches: 'ignored' } }, /^$/],
    [{ android: 11, quirks: { touches: 'refused' } }, /^java.*another application requires INJECT_EVENTS/],
    [{ quirks: { touches: 'refused' } }, /executing 'motionevent':\n.*to have the INJECT_EVENTS permission/],
  ] as const)('lands nothing on %j', async (options, output) => {
    const { phone, sh } = rig(options);
    expect(await sh('input motionevent DOWN 200 200')).toMatch(output);
    expect(phone.touches).toEqual([]);
  });
});

describe('dumpsys', () => {
  it.each([
    [9, 'windows', 'displays'],
    [10, 'displays', 'windows'],
  ])('on Android %i has the focus under %s and not %s', async (android, here, notHere) => {
    const { phone, sh } = rig({ android });
    const focus = (section: string) => sh(`dumpsys window ${section} | grep mCurrentFocus`);
    expect(await focus(here)).toMatch(/u0 com.tencent.mm\/com.tencent.mm.plugin.appbrand.ui.AppBrandUI}/);
    expect(await focus(notHere)).toBe('');
    phone.switchToChat();
    expect(await focus(here)).toContain('LauncherUI');
  });

  it('still names the game as the focused app under the shade', async () => {
    const { phone, sh } = rig();
    phone.pullShade();
    expect(await sh('dumpsys window displays')).toMatch(
      /NotificationShade}\n.*mFocusedApp=.*mm\/\.plugin\.appbrand/,
    );
  });

  it('reports a dark, locked phone in the words of its version', async () => {
    const { sh } = rig({ android: 6 });
    expect(await sh('input keyevent 26; dumpsys power; dumpsys window policy')).toMatch(
      /mWakefulness=Asleep.*mScreenOnFully=false.*mShowingLockscreen=true/s,
    );
  });

  it.each(['unusual', 'missing'] as const)('gives none of the known lines when %s', async (dumpsys) => {
    const output = await rig({ quirks: { dumpsys } }).sh('dumpsys window; dumpsys power');
    expect(output).not.toMatch(/Focus|mWakefulness|showing|screenState/);
    expect(output).not.toBe('');
  });
});
