import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { foldersFor } from '../../src/store/folders.js';
import { LedgerFile } from '../../src/store/ledger-file.js';
import { lockPhone } from '../../src/store/phone-lock.js';
import { Store } from '../../src/store/store.js';
import { ROOT, scratchFolder } from '../support/cli.js';
import { emptyStore } from '../support/games.js';

const shipped = readFileSync(join(ROOT, 'calibration/yibihua.json'), 'utf8');

function loadUserFile(content: string | Buffer, name = 'yibihua.json') {
  const store = emptyStore();
  mkdirSync(store.folders.calibration);
  writeFileSync(join(store.folders.calibration, name), content);
  return store.games().find(({ profile }) => profile.name === 'yibihua');
}

describe("the user's files", () => {
  const edited = shipped
    .replace('"title": "一笔画完",', '// mine\r\n"title": "我的",')
    .replace(/\]\s*\}\s*$/, '],}');
  it.each([
    ['a BOM', Buffer.from(`\ufeff${edited}`)],
    ['UTF-16', Buffer.from(`\ufeff${edited}`, 'utf16le')],
    ['GBK', Buffer.from(edited.replace('我的', '\xce\xd2\xb5\xc4'), 'latin1')],
  ])('win over shipped ones, with %s, a comment and a trailing comma', (_, content) => {
    expect(loadUserFile(content).profile.title).toBe('我的');
  });

  it.each([
    [
      shipped.replace('"action": "next"', '"action": "share"'),
      /yibihua\.json: bad-field: screens\.0\.action/,
    ],
    [shipped.replace('[255, 136, 156]', '[255, 136, 256]'), /bad-field: marks\.ribbon\.colours\.0\.2/],
    [
      shipped.replace('"ribbon": {', '"ribon": {'),
      /bad-field: screens\.0\.with\.0: no mark is named "ribbon"/,
    ],
    [shipped.replace('"fadesIn"', '"fadeIn"'), /bad-field: level: .*fadeIn/],
    [shipped.replace('"name": "yibihua"', '"name": "other"'), /bad-field: name/],
    [shipped.replace('"formatVersion": 1', '"formatVersion": 2'), /newer-format: 2/],
    ['{\n  "name" "x"\n}', /not-json: 2:10/],
    ['', /not-json/],
  ])('are refused by file and field (%#)', (content, message) => {
    expect(() => loadUserFile(content)).toThrow(message);
  });

  it('open as format 1 wrote them', () => {
    const config = scratchFolder();
    cpSync(join(ROOT, 'test/fixtures/format-1'), config, { recursive: true });
    const store = new Store(foldersFor(config, false));
    const [meadow] = store.games();
    expect(meadow.profile).toMatchObject({
      name: 'meadow',
      apps: [{ package: 'com.example.meadow' }],
      screens: [{ action: 'next' }],
    });
    expect(meadow.geometries).toMatchObject([{ shipped: false, frame: { width: 540, height: 960 } }]);
    const [phoneFile] = readdirSync(store.folders.phones);
    expect(store.speed(phoneFile.replace('.json', '')).games.meadow.paceMs).toBe(21);
  });

  it("keep one game's pace when another's is saved", () => {
    const store = emptyStore();
    const speed = { formatVersion: 1, model: 'x', frame: { width: 1, height: 2 }, capture: 'raw' };
    store.saveSpeed('key', { ...speed, games: { one: { touch: 'monkey', paceMs: 21 } } });
    store.saveSpeed('key', { ...speed, games: { two: { touch: 'tap', paceMs: 50 } } });
    expect(Object.keys(store.speed('key').games)).toEqual(['one', 'two']);
    expect(readdirSync(store.folders.phones)).toEqual(['key.json']);
  });
});

it('keeps a ledger on disk only while there is something to put back', () => {
  const folder = scratchFolder();
  new LedgerFile(join(folder, 'phone.json')).update({ settings: { user_rotation: '1' }, monkey: true });
  const next = new LedgerFile(join(folder, 'phone.json'));
  next.load();
  expect(next.traces).toEqual({ settings: { user_rotation: '1' }, monkey: true });
  next.update({ settings: {}, monkey: undefined });
  expect(readdirSync(folder)).toEqual([]);
});

it('takes up a ledger of format 1', () => {
  const traces = join(ROOT, 'test/fixtures/format-1/traces');
  const ledger = new LedgerFile(join(traces, readdirSync(traces)[0]));
  ledger.load();
  expect(ledger.traces).toMatchObject({
    settings: { screen_off_timeout: '60000' },
    monkey: true,
    finger: { method: 'monkey' },
  });
});

it('locks a phone until it is unlocked', async () => {
  const key = `test-${process.pid}`;
  const unlock = await lockPhone(key);
  expect(await lockPhone(key)).toBeUndefined();
  unlock();
  const again = await lockPhone(key);
  expect(again).toBeTypeOf('function');
  again();
});
