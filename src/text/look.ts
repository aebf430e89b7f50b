import { catalogue } from './catalogue.js';

export const lookText = catalogue(
  {
    screens: {
      level: 'a level',
      won: 'a level has been won',
      popup: 'a pop-up',
      chooser: 'a level chooser',
      finished: 'no levels are left',
      unknown: 'an unknown screen',
    },
    number: (level: number): string => ` (level ${level})`,
    press: (action: 'next' | 'close', x: number, y: number): string =>
      `Would press ${x},${y} to ${action === 'next' ? 'go on' : 'close it'}:`,
    byRule: (name: string): string => `the rule "${name}" knows this screen.`,
    byReading: (label: string): string => `it reads "${label}".`,
    saved: (file: string): string => `Drawn on ${file}`,
  },
  {
    screens: {
      level: '关卡',
      won: '已过关',
      popup: '弹窗',
      chooser: '选关画面',
      finished: '没有更多关卡了',
      unknown: '不认识的画面',
    },
    number: (level) => `（第 ${level} 关）`,
    press: (action, x, y) => `会点击 ${x},${y} ${action === 'next' ? '继续' : '关闭它'}：`,
    byRule: (name) => `规则“${name}”认识这个画面。`,
    byReading: (label) => `读到了“${label}”。`,
    saved: (file) => `已画在 ${file}`,
  },
);
