import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import { describe, it } from 'vitest';
import { decodePicture } from '../../src/image/decode.js';
import { runCli } from '../support/cli.js';
import { smallPhone, withPhones } from '../support/phones.js';
import { virtual } from '../support/virtual.js';

const SERIAL = 'R58M42SECRET';

const pixelAt = ({ data, width }, x: number, y: number) => [
  ...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3),
];

function likeness(a, b) {
  let same = 0;
  for (let at = 0; at < a.data.length; at += 4)
    same += Number(a.data[at] === b.data[at] && a.data[at + 2] === b.data[at + 2]);
  return same / (a.data.length / 4);
}

describe('autoplay report', () => {
  it('replays to the same stop, and holds no serial, home path or avatar', async ({ expect }) => {
    const { phone, play, configDir } = virtual({ serial: SERIAL, game: { seed: 3 } });
    const level = structuredClone(phone.screenshot());
    phone.on('win', () => (phone.game.wins === 1 ? phone.unplug(700) : phone.showPopup('unknown')));
    const played = await play({ patience: 3 });
    expect(played.code).toBe(4);
    const examined = smallPhone({ serial: SERIAL });
    await withPhones(examined, async ({ run, home }) => {
      const made = await run('report', '--out', '报告.zip', '--config-dir', configDir);
      expect([made.code, examined.touches]).toEqual([0, []]);

      const files = unzipSync(readFileSync(join(home, '报告.zip')));
      expect(Object.keys(files)).toEqual(
        expect.arrayContaining(['doctor.json', 'run.json', 'journal.jsonl', 'last-unknown.png']),
      );
      for (const [name, bytes] of Object.entries(files)) {
        expect(made.stdout).toContain(name);
        expect(name + strFromU8(bytes)).not.toContain(SERIAL);
        expect(strFromU8(bytes)).not.toContain(home);
      }
      expect(strFromU8(files['journal.jsonl'])).toMatch(/exec:screencap[\s\S]*<serial>/);
      const board = await decodePicture(files['last-board.png']);
      expect(pixelAt(level, 102, 145)).not.toEqual(pixelAt(level, 2, 672));
      expect(pixelAt(board, 102, 145)).toEqual(pixelAt(board, 2, 672));

      const replayed = await runCli(['report', '--json', '--replay', '报告.zip'], { home });
      const { reason, hold } = played.events('summary')[0];
      expect([replayed.code, replayed.events('replay')[0]]).toMatchObject([
        0,
        { frames: 3, stop: { reason, hold: { kind: hold.kind } } },
      ]);
      expect((await run('report', '--out', '报告.zip')).code).toBe(2);
    });
  });

  it('never stores a chat, in the report or on the disk', async ({ expect }) => {
    const { phone, play, clock, configDir } = virtual();
    const playing = play({ patience: 2 });
    await clock.until(() => phone.game.wins === 1);
    phone.switchToChat();
    const chat = structuredClone(phone.screenshot());
    expect((await playing).code).toBe(4);
    await withPhones([], async ({ run }) => {
      const [{ file }] = (await run('report', '--json', '--config-dir', configDir)).events('report');
      const zipped = Object.entries(unzipSync(readFileSync(file))).filter(([name]) => name.endsWith('.png'));
      const stored = readdirSync(configDir, { recursive: true }).filter((name) => /\.(png|gz)$/.test(name));
      expect(stored.every((name) => name.endsWith('.rgba.gz'))).toBe(true);
      const frames = [
        ...(await Promise.all(zipped.map(([, bytes]) => decodePicture(bytes)))),
        ...stored.map((name) => ({ data: gunzipSync(readFileSync(join(configDir, name))) })),
      ];
      expect(frames.length).toBeGreaterThan(1);
      for (const frame of frames) expect(likeness(frame, chat)).toBeLessThan(0.3);
    });
  });
});
