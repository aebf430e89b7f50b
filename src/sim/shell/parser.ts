/** A piece of a word. What `$` expands to is split at spaces unless it was quoted. */
export type Piece =
  | { readonly text: string }
  | { readonly variable: string; readonly quoted: boolean }
  | { readonly script: Script; readonly quoted: boolean };

interface Redirect {
  readonly stream: number;
  /** A path, or `&1` or `&2`. */
  readonly target: string;
}

export interface Call {
  readonly words: Piece[][];
  readonly redirects: Redirect[];
  /** The inside of `( )` or `{ }`. */
  group?: Script;
}

interface Step {
  readonly pipeline: readonly Call[];
  /** The operator after it: `;`, `&&`, `||` or `&`. */
  readonly operator: string;
}

export type Script = readonly Step[];

export class ShellSyntaxError extends Error {}

/** Reads the part of mksh's language that one-line commands use. It has no loops and no `if`. */
class Parser {
  readonly #source: string;
  #at = 0;

  constructor(source: string) {
    this.#source = source;
  }

  script(closer?: ')' | '}'): Script {
    const steps: Step[] = [];
    for (;;) {
      this.#take(/\s*/y);
      const ended = this.#at === this.#source.length;
      const complete = !/&&|\|\|/.test(steps.at(-1)?.operator ?? '');
      if (complete && (closer ? this.#take(closer === ')' ? /\)/y : /\}/y) : ended)) return steps;
      if (ended && closer) throw new ShellSyntaxError(`'${closer === ')' ? '(' : '{'}' unmatched`);
      const pipeline = [this.#call()];
      while (this.#take(/\|(?!\|)/y)) pipeline.push(this.#call());
      steps.push({ pipeline, operator: this.#take(/&&|\|\||[;&\n]/y)?.[0] ?? ';' });
    }
  }

  #call(): Call {
    const call: Call = { words: [], redirects: [] };
    const opener = this.#take(/\s*(\(|\{(?=\s))/y)?.[1];
    if (opener) call.group = this.script(opener === '(' ? ')' : '}');
    for (;;) {
      this.#take(/[ \t]*(#.*)?/y);
      const redirect = this.#take(/(\d?)(>>?|<) *(&\d|[^\s;&|()<>]+)/y);
      if (redirect) {
        call.redirects.push({
          stream: Number(redirect[1] || (redirect[2] === '<' ? 0 : 1)),
          target: redirect[3],
        });
        continue;
      }
      const word = call.group ? [] : this.#word();
      if (word.length === 0) break;
      call.words.push(word);
    }
    const next = this.#source[this.#at];
    if (next === '(' || (!call.group && call.words.length + call.redirects.length === 0)) {
      throw new ShellSyntaxError(next ? `'${next}' unexpected` : 'unexpected EOF');
    }
    return call;
  }

  #word(): Piece[] {
    const pieces: Piece[] = [];
    for (;;) {
      const plain = this.#take(/([^\s;&|()<>'"\\$]+)|'([^']*)'|\\(.)/sy);
      if (plain) pieces.push({ text: plain[1] ?? plain[2] ?? plain[3] });
      else if (this.#take(/"/y)) pieces.push(...this.#quoted());
      else if (this.#take(/\$/y)) pieces.push(this.#expansion(false));
      else if (this.#take(/'/y)) throw new ShellSyntaxError('no closing quote');
      else return pieces;
    }
  }

  #quoted(): Piece[] {
    const pieces: Piece[] = [{ text: '' }];
    while (!this.#take(/"/y)) {
      const plain = this.#take(/\\(["$\\`])|([^"$\\]+|\\)/y);
      if (plain) pieces.push({ text: plain[1] ?? plain[2] });
      else if (this.#take(/\$/y)) pieces.push(this.#expansion(true));
      else throw new ShellSyntaxError('no closing quote');
    }
    return pieces;
  }

  #expansion(quoted: boolean): Piece {
    if (this.#take(/\(/y)) return { script: this.script(')'), quoted };
    const name = this.#take(/(\?|\w+)|\{(\w+)\}/y);
    return name ? { variable: name[1] ?? name[2], quoted } : { text: '$' };
  }

  #take(sticky: RegExp): RegExpExecArray | null {
    sticky.lastIndex = this.#at;
    const match = sticky.exec(this.#source);
    if (match) this.#at = sticky.lastIndex;
    return match;
  }
}

export function parseScript(source: string): Script {
  return new Parser(source).script();
}
