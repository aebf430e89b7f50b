import { describe, expect, it } from 'vitest';
import { inCapsule, isForbidden, meaningOf, sameWords } from '../../src/words/index.js';
import { findLevelNumber, levelIn } from '../../src/words/level-number.js';
import { kindOf } from '../../src/words/meaning.js';
import { wordListSchema, wordLists } from '../../src/words/word-lists.js';

describe('meaningOf', () => {
  it.each([
    '下一关',
    '下-关',
    '下—关 >',
    '下 一 章',
    '下一關',
    '继续游戏',
    'NEXTLEVEL',
    'Next leve1',
    'Contlnue',
    'Contnue',
    'Next →',
  ])('%s goes on', (label) => expect(meaningOf(label)).toBe('next'));

  it.each(['关闭', '不了，谢谢', '以后再说', 'Close', 'No,thanks', 'C1ose'])('%s closes', (label) => {
    expect(meaningOf(label)).toBe('close');
  });

  it.each([
    '',
    '上一关',
    '下一页',
    '一关',
    '继续观看',
    '看视频继续',
    '跳过本关',
    'Text',
    'Last level',
    'Continue?',
    'Next:',
    'Continue 5',
    'Continue $',
    'Clone',
    'Not next',
    'Next level (Ad)',
  ])('"%s" means nothing', (label) => expect(meaningOf(label)).toBeUndefined());

  it("takes the user's labels, unless they are forbidden", () => {
    expect(meaningOf('出发！', ['出发'])).toBe('next');
    expect(meaningOf('Suivant étape', ['suivant etape'])).toBe('next');
    expect(meaningOf('领取奖励', ['领取奖励'])).toBeUndefined();
    expect(meaningOf('→', ['…'])).toBeUndefined();
  });

  it("takes the user's label although a mark beside it was read as a character", () => {
    expect(meaningOf('2 tap for new', ['tap for new'])).toBe('next');
  });

  it('gives every shipped label a meaning', () => {
    const labels = wordLists().flatMap((list) => Object.values(list.labels).flat());
    expect(labels.filter((label) => !kindOf(label))).toEqual([]);
  });
});

describe('isForbidden', () => {
  it.each([
    '分享后继续',
    '邀请好友',
    '看視頻',
    '去广告',
    '领取',
    '¥6',
    '登录',
    '允许',
    'WatchAd',
    'NextAd',
    'Sign in',
    'Claim',
    '$0.99',
    'Allow',
  ])('forbids %s', (label) => expect(isForbidden(label)).toBe(true));

  it.each(['重玩', '上一关', 'Reload', 'Ready', 'Go ahead', 'Replay', ''])('lets "%s" be', (label) => {
    expect(isForbidden(label)).toBe(false);
  });
});

it.each([
  ['下一关', '下关', true],
  ['第9关', '第10关', true],
  ['Next level', 'Nextleve1', true],
  ['', '', true],
  ['下一关', '', false],
  ['下一关', '上一关', false],
  ['下一关', '下一章', false],
  ['继续', '看视频继续', false],
])('sameWords(%s, %s) is %s', (a, b, same) => expect(sameWords(a, b)).toBe(same));

it.each([
  ['第643关', 643],
  ['第 12 关 完成！', 12],
  ['LEVEL 7', 7],
  ['Level 12/100', 12],
  ['Lv.30', 30],
  ['3-55', 55],
  ['还有42关', undefined],
  ['累计闯过2140关！', undefined],
  ['42 levels to go', undefined],
  ['Reach level 20', undefined],
  ['第3天', undefined],
])('the level in %s is %s', (title, level) => expect(levelIn(title)).toBe(level));

describe('findLevelNumber', () => {
  const size = { width: 1080, height: 1920 };
  const line = (text: string, left: number, top: number) => ({
    text,
    confidence: 1,
    box: { left, top, width: 150, height: 60 },
  });

  it('joins a title that was found in pieces', () => {
    expect(findLevelNumber([line('Level', 300, 80), line('12', 460, 80)], size)?.level).toBe(12);
  });

  it('does not take the end of 还有42关 for a title', () => {
    expect(findLevelNumber([line('还有', 0, 240), line('42关', 155, 240)], size)).toBeUndefined();
  });

  it("does not take a friend's level, even when the others in its row are misread", () => {
    expect(findLevelNumber([line('第S85关', 100, 640), line('第684关', 780, 640)], size)).toBeUndefined();
  });
});

it('knows where the capsule may be', () => {
  const size = { width: 1080, height: 2340 };
  const points = [
    { x: 968, y: 88 },
    { x: 820, y: 200 },
    { x: 540, y: 88 },
    { x: 925, y: 657 },
  ];
  expect(points.map((point) => inCapsule(size, point))).toEqual([true, true, false, false]);
});

it('refuses a word list with a broken pattern', () => {
  const [{ labels, phrases }] = wordLists();
  const list = {
    labels,
    lookalikes: {},
    phrases: Object.fromEntries(Object.keys(phrases).map((topic) => [topic, []])),
  };
  expect(wordListSchema.safeParse({ ...list, levelTitles: ['(\\d+)'] }).success).toBe(true);
  expect(wordListSchema.safeParse({ ...list, levelTitles: ['(\\d+'] }).success).toBe(false);
});

it.each(['3-15', '第2章 第15关', 'Leve1 15', 'Level 15/100'])('the level in the title %s is 15', (text) => {
  const line = { text, confidence: 1, box: { left: 400, top: 80, width: 150, height: 60 } };
  const title = findLevelNumber([line], { width: 1080, height: 1920 });
  expect(title?.level).toBe(15);
});
