import { toPlainSymbols } from './plain-symbols.js';

export const ROLES = ['tile', 'hole', 'start', 'end'] as const;
export type Role = (typeof ROLES)[number];

type Spelling = string | number;

/**
 * How a text writes each role: one symbol or several, where `2-99` is a range of numbers. A role that is
 * left out keeps those of its usual symbols that no other role has taken.
 */
export type Symbols = { readonly [role in Role]?: Spelling | readonly Spelling[] };

const USUAL: Readonly<Record<Role, readonly string[]>> = {
  tile: ['#', '1'],
  hole: ['.', '0'],
  start: ['S', 's'],
  end: ['E', 'e'],
};

function spellOut(spelling: Spelling): string[] {
  const symbol = toPlainSymbols(String(spelling));
  const range = /^(\d{1,5})-(\d{1,5})$/.exec(symbol);
  if (!range) return [symbol === 'space' || symbol === '' ? ' ' : symbol];
  const [first, last] = [Number(range[1]), Number(range[2])].sort((a, b) => a - b);
  return Array.from({ length: last - first + 1 }, (_, step) => String(first + step));
}

/** What each symbol of a text board means. */
export class Legend {
  /** Matches one symbol in a row whose cells touch. */
  readonly touchingSymbol: RegExp;
  readonly #roles = new Map<string, Role>();

  /** Throws a `RangeError` if a symbol is given two roles. */
  constructor(symbols: Symbols = {}) {
    const given = ROLES.flatMap((role) =>
      [symbols[role] ?? []]
        .flat()
        .flatMap(spellOut)
        .map((symbol) => ({ symbol, role })),
    );
    for (const { symbol, role } of given) {
      if (this.#offer(symbol, role) !== role) throw new RangeError(`"${symbol}" has two meanings`);
    }
    for (const { symbol, role } of given) {
      this.#offer(symbol.toLowerCase(), role);
      this.#offer(symbol.toUpperCase(), role);
    }
    for (const role of ROLES) {
      if (symbols[role] === undefined) for (const symbol of USUAL[role]) this.#offer(symbol, role);
    }
    // Digits that touch are always one cell each.
    const long = [...this.#roles.keys()].filter((symbol) => symbol.length > 1 && /\D/.test(symbol));
    const escaped = long.map((symbol) => symbol.replace(/[$()*+./?[\\\]^{|}]/g, '\\$&'));
    this.touchingSymbol = new RegExp(
      [...escaped.sort((a, b) => b.length - a.length), '[^\\t,;]'].join('|'),
      'gu',
    );
  }

  roleOf(symbol: string): Role | undefined {
    return this.#roles.get(symbol) ?? this.#roles.get(symbol.toLowerCase());
  }

  knows(symbol: string): boolean {
    return this.roleOf(symbol) !== undefined;
  }

  /** Whether `word` is not a symbol itself, but several that touch. */
  isRun(word: string): boolean {
    return !this.knows(word) && [...word].every((symbol) => this.knows(symbol));
  }

  #offer(symbol: string, role: Role): Role | undefined {
    if (!this.#roles.has(symbol)) this.#roles.set(symbol, role);
    return this.#roles.get(symbol);
  }
}
