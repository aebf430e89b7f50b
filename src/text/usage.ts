import { catalogue } from './catalogue.js';

export const usageText = catalogue(
  {
    seeHelp: 'See "autoplay --help".',
    unknownOption: (flag: string, near?: string): string =>
      `There is no option ${flag}.${near ? ` Did you mean ${near}?` : ''}`,
    missingValue: (flag: string): string => `${flag} needs a value.`,
    conflict: (one: string, other: string): string => `${one} and ${other} can't be used together.`,
    badValue: (flag: string, given: string, expected: string): string =>
      `${flag} can't be "${given}". ${expected}`,
    notUnderstood: (args: string): string => `"${args}" has a word that is no command or option.`,
    expectNumber: (least: number, most: number, whole: boolean): string =>
      `Give a ${whole ? 'whole ' : ''}number from ${least} to ${most}.`,
    expectOneOf: (choices: string): string => `Give one of: ${choices}.`,
    expectDisplayId: 'Give the number that "autoplay doctor" lists for the display.',
    expectPorts: 'Give ports such as 7555,16384, or none.',
    expectWebAddress: 'Give an address that begins with https:// or http://.',
    isAFile: (file: string): string => `To solve a screenshot or a board, run: autoplay solve "${file}"`,
    expectCorners: 'Give four numbers, such as 150,570,930,1350.',
    expectRows:
      'Give the rows joined by /, with # for a tile, . for a hole, S for the start and E for a fixed end, such as S##/#.#.',
    expectPoint: 'Give two numbers, such as 540,1400.',
    noSuchFile: (file: string): string => `There is no file ${file}. Check its name and folder.`,
    internal: (detail: string): string =>
      `autoplay itself has failed: ${detail}\n"autoplay report" packs what is needed to find the fault.`,
  },
  {
    seeHelp: '用法见“autoplay --help”。',
    unknownOption: (flag, near) => `没有 ${flag} 这个选项。${near ? `你是想用 ${near} 吗？` : ''}`,
    missingValue: (flag) => `${flag} 后面需要一个值。`,
    conflict: (one, other) => `${one} 和 ${other} 不能同时使用。`,
    badValue: (flag, given, expected) => `${flag} 不能是“${given}”。${expected}`,
    notUnderstood: (args) => `“${args}”中有无法识别的命令或参数。`,
    expectNumber: (least, most, whole) => `请输入 ${least} 到 ${most} 之间的${whole ? '整数' : '数字'}。`,
    expectOneOf: (choices) => `可选的值有：${choices}。`,
    expectDisplayId: '请输入“autoplay doctor”列出的屏幕编号。',
    expectPorts: '请输入端口，例如 7555,16384；或输入 none。',
    expectWebAddress: '请输入以 https:// 或 http:// 开头的网址。',
    isAFile: (file) => `要求解截图或棋盘，请运行：autoplay solve "${file}"`,
    expectCorners: '请输入四个数字，例如 150,570,930,1350。',
    expectRows: '请用 / 分隔各行，# 表示方块，. 表示空位，S 表示起点，E 表示固定终点，例如 S##/#.#。',
    expectPoint: '请输入两个数字，例如 540,1400。',
    noSuchFile: (file) => `找不到文件 ${file}。请检查文件名和所在文件夹。`,
    internal: (detail) => `autoplay 自身出错了：${detail}\n“autoplay report”可以把排查问题所需的信息打包。`,
  },
);
