export const WORDS = {
  en: {
    title: (level) => `Level ${level}`,
    counter: (drawn, tiles) => `Filled ${drawn} / ${tiles}`,
    instructions: 'Draw one line through every tile',
    won: 'Level complete!',
    restart: 'Restart',
    left: (count) => `${count} left`,
    price: '10 coins',
    next: 'Next',
    replay: 'Play again',
    hint: 'Hint',
    menu: 'Menu',
    share: 'Share',
  },
  zh: {
    title: (level) => `第 ${level} 关`,
    counter: (drawn, tiles) => `已连 ${drawn} / ${tiles}`,
    instructions: '从起点出发，一笔连完所有格子',
    won: '恭喜过关！',
    restart: '重来',
    left: (count) => `剩${count}次`,
    price: '10金币',
    next: '下一关',
    replay: '再玩一次',
    hint: '提示',
    menu: '菜单',
    share: '分享',
  },
};

export const ICONS = { restart: '↻', next: '→', hint: '?', menu: '☰', share: '↗' };
