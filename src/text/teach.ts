import { catalogue } from './catalogue.js';

export const teachText = catalogue(
  {
    opening: (url: string): string =>
      `Open this page in a browser, and click the button to teach:\n${url}\nPress Done there, or Ctrl-C here, to finish.`,
    usingLast: (why: string): string => `${why}\nShowing the screen that stopped the last run instead.`,
    needsBoth: 'To teach without a browser, give both --at X,Y and --action next, close, restart or stop.',
    needsCells: 'To point out the cells of a board, give both --tile X,Y and --start X,Y, without --at.',
    needsBoard: 'To show a board, give both --board ROWS and --corners X,Y,X,Y, without --at or --tile.',
    cellsSaved: (game: string, file: string): string =>
      `Saved this board as an example of ${game} in ${file}`,
    board: 'Board',
    notRestart: (words: string): string =>
      `That button says "${words}", which does not mean restart. It may use up hints or coins.`,
    renamed: (wanted: string, name: string): string =>
      `The name "${wanted}" is taken or too long, so the rule is named "${name}".`,
    replaces: (names: readonly string[]): string =>
      `It takes the place of "${names.join('", "')}" on this screen.`,
    replacedBy: (name: string): string => `replaced by "${name}"`,
    exported: (count: number, file: string): string =>
      `${count} ${count === 1 ? 'rule is' : 'rules are'} written to ${file}, with the pictures of their screens.`,
    imported: (added: number, known: number): string =>
      `Imported ${added} ${added === 1 ? 'rule' : 'rules'}.${known > 0 ? ` ${known} ${known === 1 ? 'was' : 'were'} here already.` : ''}`,
    exists: (file: string): string => `${file} exists already. Choose another name.`,
    firesOnLevel:
      'This rule also matches a level screen, where it would get in the way of play. Choose another button.',
    saved: (name: string, game: string, file: string): string => `Saved "${name}" for ${game} in ${file}`,
    deleted: (name: string): string => `Deleted "${name}".`,
    banned: 'Never pressed',
    noRules: 'Nothing has been taught yet.',
    actions: { next: 'Next level', close: 'Close', restart: 'Restart', stop: 'Stop here' },
  },
  {
    opening: (url) =>
      `请在浏览器里打开下面的网址，然后点击要教的按钮：\n${url}\n完成后点页面上的“完成”，或在这里按 Ctrl-C。`,
    usingLast: (why) => `${why}\n改为显示上次运行停下时的画面。`,
    needsBoth: '不用浏览器时，需要同时给出 --at X,Y 和 --action（next、close、restart 或 stop）。',
    needsCells: '要指出棋盘的格子，请同时给出 --tile X,Y 和 --start X,Y，并且不要加 --at。',
    needsBoard: '要指出棋盘，请同时给出 --board ROWS 和 --corners X,Y,X,Y，并且不要加 --at 或 --tile。',
    cellsSaved: (game, file) => `已把这个棋盘保存为 ${game} 的样例：${file}`,
    board: '棋盘',
    notRestart: (words) => `这个按钮上写着“${words}”，不是“重玩”的意思，可能会消耗提示或金币。`,
    renamed: (wanted, name) => `名称“${wanted}”已被占用或太长，所以这条规则叫“${name}”。`,
    replaces: (names) => `在这个画面上，它会取代“${names.join('”、“')}”。`,
    replacedBy: (name) => `已被“${name}”取代`,
    exported: (count, file) => `已把 ${count} 条规则连同画面图片写入 ${file}。`,
    imported: (added, known) => `已导入 ${added} 条规则。${known > 0 ? `另有 ${known} 条原本就有。` : ''}`,
    exists: (file) => `${file} 已经存在。请换一个文件名。`,
    firesOnLevel: '这条规则也会匹配关卡画面，会妨碍正常游戏。请换一个按钮。',
    saved: (name, game, file) => `已为 ${game} 保存规则“${name}”：${file}`,
    deleted: (name) => `已删除“${name}”。`,
    banned: '不再点击',
    noRules: '还没有教过任何画面。',
    actions: { next: '下一关', close: '关闭', restart: '重玩', stop: '到此停止' },
  },
);
