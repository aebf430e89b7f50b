import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { Host } from '../../src/bot/connect/host.js';
import { exportRules, importRules } from '../../src/bot/teach/exchange.js';
import { Lesson } from '../../src/bot/teach/lesson.js';
import { openLesson } from '../../src/bot/teach/open-lesson.js';
import { deleteRule, picturedRules, taughtRules } from '../../src/bot/teach/rules.js';
import { distance } from '../../src/device/frame.js';
import { frameFromSharp } from '../../src/image/load-sharp.js';
import { perceiveAndVet } from '../../src/play/observe/perceive.js';
import { deriveRule } from '../../src/profiles/derive-rule.js';
import { ScreenMatcher } from '../../src/profiles/match-screen.js';
import { Words } from '../../src/screens/words.js';
import { scratchFolder } from '../support/cli.js';
import { smallPhone } from '../support/phones.js';
import { hasShared, sharedPath } from '../support/shared.js';
import { virtual } from '../support/virtual.js';

const newHost = (options = {}) => new Host({ configDir: scratchFolder(), read: false, ...options });
const saying = (label: string) => ({
  readLabel: async () => label,
  read: async () => [],
  readLines: async () => [],
});
const codeOf = (work: Promise<unknown>) =>
  work.then(
    () => 'saved',
    (error) => error.problem.code,
  );
const names = (host: Host) => taughtRules(host.store).map(({ name }) => name);

const popup = smallPhone();
popup.showPopup('unknown');
const frame = popup.screenshot();
const close = { ...popup.locate('close'), action: 'close' } as const;
const offer = { ...popup.locate('video'), action: 'close' } as const;

/** The rule by which play would go on the pop-up. */
async function winner(host: Host, label?: string) {
  const words = label === undefined ? undefined : new Words(saying(label), host.clock);
  return (await perceiveAndVet(frame, host.games(), {}, { words })).scene.name;
}

describe('teaching a screen again', () => {
  it('puts the old rule to rest until the new one is deleted', async () => {
    const host = newHost();
    const lesson = await Lesson.on(host, { frame });
    await lesson.save({ ...offer, name: 'wrong' });
    expect((await lesson.save({ ...close, name: 'right' })).replaces).toEqual(['wrong']);
    expect(await winner(host)).toBe('right');
    expect(host.games().flatMap(({ profile }) => profile.screens.map(({ name }) => name))).not.toContain(
      'wrong',
    );
    const undo = deleteRule(host.store, 'right');
    expect(await winner(host)).toBe('wrong');
    undo();
    expect(picturedRules(host.store)).toMatchObject([
      { name: 'right', picture: { jpeg: expect.any(String) } },
      { name: 'wrong', replacedBy: 'right' },
    ]);
  });

  it('rewrites a rule under its own name, and saves one answer only once', async () => {
    const host = newHost();
    const lesson = await Lesson.on(host, { frame });
    await lesson.save({ ...offer, name: 'gift' });
    await lesson.save({ ...close, name: 'gift' });
    await Promise.all([lesson.save(close), lesson.save(close)]);
    const [rule, ...more] = picturedRules(host.store);
    expect([rule.name, more, distance(rule.picture.point, close) < 20]).toEqual(['gift', [], true]);
  });

  it('says when a name had to change', async () => {
    const lesson = await Lesson.on(newHost(), { frame });
    expect(await lesson.save({ ...close, name: 'result' })).toMatchObject({
      name: 'result 2',
      renamedFrom: 'result',
    });
    const long = `a${'😀'.repeat(40)}`;
    expect(await lesson.save({ ...offer, name: long })).toMatchObject({
      name: long.slice(0, 59),
      renamedFrom: long,
    });
  });
});

describe("a button's words", () => {
  const lessonSaying = (label: string, configDir = scratchFolder()) =>
    Lesson.on(newHost({ read: true, reader: saying(label), configDir }), { frame });

  it('are kept, and tell apart two pop-ups that look alike', async () => {
    const configDir = scratchFolder();
    const first = await lessonSaying('知道了', configDir);
    expect((await first.save({ ...offer, name: 'notice' })).words).toBe('知道了');
    expect(await winner(first.host, '去看看')).toBeUndefined();
    await (await lessonSaying('去看看', configDir)).save({ ...offer, name: 'other' });
    expect([await winner(first.host, '知道了'), await winner(first.host, '去看看')]).toEqual([
      'notice',
      'other',
    ]);
  });

  it('are left out for a cross that reads as a letter', async () => {
    expect((await (await lessonSaying('X')).save(close)).words).toBeUndefined();
  });

  it('refuse a button that is never pressed, even by force', async () => {
    expect(await codeOf((await lessonSaying('看视频继续')).save({ ...offer, force: true }))).toBe(
      'forbidden-words',
    );
  });

  it('say what one click means', async () => {
    expect(await (await lessonSaying('下一关')).actionAt(offer)).toBe('next');
    expect(await (await lessonSaying('知道了')).actionAt(offer)).toBe('close');
  });
});

describe('exchanging rules', () => {
  const activity = 'org.example.lines/org.example.lines.Main';

  it('carries them, their pictures and an unknown game to another computer, once', async () => {
    const [from, to] = [newHost({ activity }), newHost()];
    const lesson = await Lesson.on(from, { frame });
    await lesson.save({ ...offer, name: 'old' });
    await lesson.save({ ...close, name: 'new' });
    const file = Buffer.from(exportRules(from.store).text);
    expect(importRules(to.store, file)).toMatchObject({ added: 2, known: 0 });
    expect(importRules(to.store, file)).toMatchObject({ added: 0, known: 2 });
    expect(picturedRules(to.store)).toEqual(picturedRules(from.store));
    expect(await winner(to)).toBe('new');
  });

  it("keeps this computer's rules, in force and under their names", async () => {
    const [from, to] = [newHost(), newHost()];
    await (await Lesson.on(from, { frame })).save({ ...offer, name: 'gift' });
    await (await Lesson.on(to, { frame })).save({ ...close, name: 'gift' });
    const { undo } = importRules(to.store, Buffer.from(exportRules(from.store).text));
    expect([names(to), await winner(to)]).toEqual([['gift', 'gift 2'], 'gift']);
    undo();
    expect(names(to)).toEqual(['gift']);
  });

  it('refuses a bad file whole', async () => {
    const [from, to] = [newHost({ activity }), newHost()];
    await (await Lesson.on(from, { frame })).save(close);
    const { text } = exportRules(from.store);
    const outcome = (bad: string) => codeOf((async () => importRules(to.store, Buffer.from(bad)))());
    expect(await outcome(text.slice(0, 200))).toBe('not-rules');
    expect(await outcome(text.replaceAll('org-example-lines', '../lines'))).toBe('not-rules');
    expect(await outcome(text.replace('"action":"close"', '$&,"words":"立即购买"'))).toBe('forbidden-words');
    expect(await outcome(text.replace('org.example.lines.Main', 'com.tencent.mm.ui.LauncherUI'))).toBe(
      'chat',
    );
    expect(readdirSync(join(to.store.folders.calibration, '..'))).toEqual([]);
  });
});

describe('a rule', () => {
  it('reaches a waiting run from another terminal', async () => {
    const { phone, host, connect, play } = virtual();
    phone.showPopup('unknown');
    const elsewhere = await Lesson.on(host(), { frame: phone.screenshot() });
    const bot = await connect();
    bot.on('event', ({ event }) => event === 'paused' && elsewhere.save(close));
    const { code, events } = await play({ levels: 1 }, bot);
    expect([code, events('pressed')[0].screen, phone.wrongTouches]).toEqual([0, 'close', []]);
  });

  it.each(['phone', 'last'] as const)(
    "for an unknown app is that app's own, from the %s screen",
    async (source) => {
      const activity = 'org.example.lines/org.example.lines.Main';
      const known = virtual();
      await known.play({ levels: 1 });
      const { phone, host, play } = virtual({ activity, game: { name: 'meadow' } }, known);
      phone.showPopup('unknown');
      if (source === 'last') await play({ activity, patience: 1 });
      const lesson = await openLesson(host(source === 'last' ? {} : { activity }), source);
      expect((await lesson.save(close)).game).toBe('org-example-lines');
      expect((await play({ patience: 1 })).events('pressed')[0].screen).toBe('close');
    },
  );
});

describe.skipIf(!hasShared)('on real pictures', () => {
  const load = (name: string, width = 1080) =>
    frameFromSharp(sharp(readFileSync(sharedPath(`screens/${name}`))).resize(width));

  it("keeps off a level's buttons when its board can't be read", async () => {
    const lesson = await Lesson.on(newHost(), { frame: await load('yibihua/rec-filled-641.png', 270) });
    expect(await codeOf(lesson.save({ x: 216, y: 442, action: 'close', force: true }))).toBe('forbidden');
    expect(await codeOf(lesson.save({ x: 56, y: 442, action: 'close' }))).toBe('fires-on-level');
  });

  it('takes as restart only a button that costs nothing, even with reading off', async () => {
    const dark = await Lesson.on(newHost(), { frame: await load('lianyilian/level-3-39.png') });
    const asRestart = (x: number, y: number) => codeOf(dark.save({ x, y, action: 'restart' }));
    for (const [x, y] of [
      [540, 1290],
      [497, 1340],
      [890, 1310],
    ])
      expect(await asRestart(x, y), `${x},${y}`).toBe('forbidden-words');
    expect(await asRestart(175, 1290)).toBe('not-restart');
    expect(await asRestart(460, 1085)).toBe('no-button');
    const light = await Lesson.on(newHost(), { frame: await load('yibihua/level-643.png') });
    expect(await codeOf(light.save({ x: 221, y: 1770, action: 'restart' }))).toBe('saved');
  });

  it('refuses a forbidden button wherever on it the click falls', async () => {
    const lesson = await Lesson.on(newHost({ read: true }), {
      frame: await load('lianyilian/gift-popup.png'),
    });
    for (const y of [1240, 1310])
      expect(await codeOf(lesson.save({ x: 538, y, action: 'close' })), `${y}`).toBe('forbidden-words');
  });

  it("warns of a level's button whether its picture or its word is clicked", async () => {
    const lesson = await Lesson.on(newHost({ read: true }), {
      frame: await load('yibihua/rec-filled-641.png', 270),
    });
    const codes = [];
    for (const y of [445, 472]) codes.push(await codeOf(lesson.save({ x: 55, y, action: 'close' })));
    expect(codes).toEqual(['fires-on-level', 'fires-on-level']);
  });

  it("makes a rule of every click on the gift's cross, which holds at another resolution", async () => {
    const gift = await load('lianyilian/gift-popup.png');
    const smaller = new ScreenMatcher(await load('lianyilian/gift-popup.png', 720));
    const { profile } = newHost().games()[0];
    for (let y = 621; y <= 693; y += 12) {
      for (let x = 889; x <= 961; x += 12) {
        const rule = deriveRule(gift, { x, y }, { name: 'gift', action: 'close', won: false });
        const point = rule && smaller.find(profile, rule)?.point;
        expect(point && distance(point, { x: 617, y: 438 }) < 32, `${x},${y}`).toBe(true);
      }
    }
  });

  it('preselects the game that the picture shows', async () => {
    for (const file of [
      'lianyilian/gift-popup.png',
      'lianyilian/level-3-39.png',
      'yibihua/rec-result-ready.png',
    ])
      expect((await Lesson.on(newHost(), { frame: await load(file, 540) })).game).toBe(file.split('/')[0]);
  });
});
