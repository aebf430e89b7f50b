import { spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { motionScript, rig } from './rig.js';

const LINES = [
  ['echo a;echo b  c', 'a\nb c\n'],
  ['nothing-here 2>/dev/null; echo on', 'on\n'],
  ['echo a | echo b', 'b\n'],
  ['[ "$(echo 7)" = 7 ]&&echo same;[ "$(echo 8)" = 7 ]&&echo other', 'same\n'],
  [`line='echo a;echo b';undo=$line;eval "$undo";eval "$undo" >/dev/null`, 'a\nb\n'],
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

  it.each([
    [14, 'sendevent', '/system/bin/sh: sendevent: inaccessible or not found\n'],
    [7, 'gzip -1', '/system/bin/sh: gzip: not found\n'],
    [8.1, 'getprop ro.build.version.sdk; getprop ro.build.version.release; getprop none', '27\n8.1.0\n\n'],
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
    const focus = (section: string) => sh(`dumpsys window ${section}`);
    expect(await focus(here)).toMatch(
      /mCurrentFocus=.*u0 com.tencent.mm\/com.tencent.mm.plugin.appbrand.ui.AppBrandUI}/,
    );
    expect(await focus(notHere)).not.toContain('mCurrentFocus');
    phone.switchToChat();
    expect(await focus(here)).toMatch(/mCurrentFocus=.*LauncherUI/);
  });

  it('still names the game as the focused app under the shade', async () => {
    const { phone, sh } = rig();
    phone.pullShade();
    expect(await sh('dumpsys window displays')).toMatch(
      /NotificationShade}\n.*mFocusedApp=.*mm\/\.plugin\.appbrand/,
    );
  });

  it('reports a dark, locked phone in the words of its version', async () => {
    const { phone, sh } = rig({ android: 6 });
    phone.lock();
    phone.turnScreenOff();
    expect(await sh('dumpsys power; dumpsys window policy')).toMatch(
      /mWakefulness=Asleep.*mScreenOnFully=false.*mShowingLockscreen=true/s,
    );
  });

  it.each(['unusual', 'missing'] as const)('gives none of the known lines when %s', async (dumpsys) => {
    const output = await rig({ quirks: { dumpsys } }).sh(
      'dumpsys window displays; dumpsys window policy; dumpsys power',
    );
    expect(output).not.toMatch(/Focus|mWakefulness|showing|screenState/);
    expect(output).not.toBe('');
  });
});
