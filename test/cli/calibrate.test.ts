import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';
import { encodePicture } from '../../src/image/encode.js';
import { runCli, scratchFolder } from '../support/cli.js';
import { smallPhone, withPhones } from '../support/phones.js';

describe('the commands', () => {
  it('measures a screenshot; profiles lists, shows and resets it', async ({ expect }) => {
    const home = scratchFolder();
    writeFileSync(join(home, '截图.png'), await encodePicture(smallPhone().screenshot(), 'png'));
    const run = (...args: string[]) => runCli([...args, '--json'], { home });
    const resolutions = async () =>
      (await run('profiles')).events('profile').find(({ name }) => name === 'yibihua').resolutions;
    expect((await run('calibrate', '--from', '截图.png')).code).toBe(0);
    expect(await resolutions()).toEqual(['540x960']);
    expect((await run('profiles', 'show', 'yibihua')).events()[0].geometries[0].frame).toEqual({
      width: 540,
      height: 960,
    });
    const [{ files }] = (await run('profiles', 'reset', 'yibihua')).events('reset');
    expect(existsSync(`${files[0]}.bak`)).toBe(true);
    expect(await resolutions()).toEqual([]);
    expect((await run('calibrate', '--from', '截图.png', '--game', '../x')).code).toBe(2);
  });

  it('calibrate says what it measured and accepted', async ({ expect }) => {
    const phone = smallPhone({ activity: 'com.tencent.mm/com.tencent.mm.plugin.game.NewUI' });
    const { code, stdout } = await withPhones(phone, ({ run }) =>
      run('calibrate', '--pace', 50, '--touch', 'motionevent'),
    );
    expect([code, stdout]).toEqual([
      0,
      expect.stringMatching(/followed[\s\S]*Touch +motionevent, 50 ms[\s\S]*now counts as this game/),
    ]);
  });

  it('doctor ends with the code of what failed', async ({ expect }) => {
    const phone = smallPhone();
    phone.lock();
    const { code, stdout } = await withPhones(phone, ({ run }) => run('doctor'));
    expect([code, stdout]).toEqual([4, expect.stringMatching(/FAILED +screen +The phone is locked/)]);
  });
});
