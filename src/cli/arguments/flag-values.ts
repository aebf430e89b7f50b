import { parsePorts } from '../../bot/connect/emulator-ports.js';
import type { ScreenPoint } from '../../device/frame.js';
import { isWebAddress } from '../../store/alert-target.js';
import { usageText } from '../../text/usage.js';
import { badInput } from '../../text/worded-error.js';
import type { Corners } from '../../vision/lattice.js';

type UsageText = (typeof usageText)['en'];

/** Reads a flag's value, or says what was expected. */
export interface ValueReader<T> {
  /** The value is not repeated in an error. */
  readonly isSecret?: boolean;
  read(text: string): T | undefined;
  expected(text: UsageText): string;
}

/** Full-width digits and punctuation, as a Chinese keyboard types them, are taken as plain ones. */
export function parserFor<T>(name: string, reader: ValueReader<T>): (given: string) => T {
  return (given) => {
    const value = reader.read(given.normalize('NFKC').trim());
    if (value !== undefined) return value;
    throw badInput('usage', (language) =>
      usageText[language].badValue(name, reader.isSecret ? '…' : given, reader.expected(usageText[language])),
    );
  };
}

export function number(least: number, most: number, whole: boolean = false): ValueReader<number> {
  const pattern = whole ? /^\d+$/ : /^\d*\.?\d+$/;
  return {
    read: (text) => (pattern.test(text) && +text >= least && +text <= most ? +text : undefined),
    expected: (text) => text.expectNumber(least, most, whole),
  };
}

export function oneOf(choices: readonly string[]): ValueReader<string> {
  return {
    read: (text) => choices.find((choice) => choice === text.toLowerCase()),
    expected: (text) => text.expectOneOf(choices.join(', ')),
  };
}

export const point: ValueReader<ScreenPoint> = {
  read: (text) => {
    const match = /^(\d+(?:\.\d+)?)\s*[, x]\s*(\d+(?:\.\d+)?)$/.exec(text);
    return match ? { x: Number(match[1]), y: Number(match[2]) } : undefined;
  },
  expected: (text) => text.expectPoint,
};

export const corners: ValueReader<Corners> = {
  read: (text) => {
    const [left, top, x, y, ...more] = text.split(/[\s,;]+/);
    const [first, last] = [point.read(`${left},${top}`), point.read(`${x},${y}`)];
    return first && last && more.length === 0 ? [first, last] : undefined;
  },
  expected: (text) => text.expectCorners,
};

export const boardRows: ValueReader<string[]> = {
  read: (text) => {
    const rows = text
      .toUpperCase()
      .replaceAll('。', '.')
      .split(/[/\n]/)
      .map((row) => row.replace(/\s/g, ''))
      .filter(Boolean);
    return /^[#.SE]+$/.test(rows.join('')) ? rows : undefined;
  },
  expected: (text) => text.expectRows,
};

/** Digits only, as it goes into a command on the phone. */
export const displayId: ValueReader<string> = {
  read: (text) => /^\d{1,20}$/.exec(text)?.[0],
  expected: (text) => text.expectDisplayId,
};

export const portList: ValueReader<number[]> = { read: parsePorts, expected: (text) => text.expectPorts };

export const webAddress: ValueReader<string> = {
  isSecret: true,
  read: (text) => (isWebAddress(text) ? text : undefined),
  expected: (text) => text.expectWebAddress,
};
