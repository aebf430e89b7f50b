import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { numberedBoard } from '../../src/puzzle/input/numbered-board.js';
import { parseBoards } from '../../src/puzzle/parse-boards.js';
import { brief, read } from './brief.js';

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

describe('parseBoards', () => {
  it.each([
    ['plain', 'S#.\n###\n'],
    ['lower case and digits', 's10\n111'],
    ['spaces', 'S # .\n# # #'],
    ['commas', 'S, 1, 0,\n1,1,1,\n,,,\n'],
    ['semicolons', 'S;#;.\n#;#;#'],
    ['tabs', '\tS\t#\t.\n\t#\t#\t#'],
    ['quotes', '"S","#","."\n"#","#","#"'],
    ['full width', 'Ｓ，＃，。\n１、１　１'],
    ['CRLF, a BOM and trailing spaces', '\ufeffS#.  \r\n###\t\r\n\r\n'],
    ['CR', 'S#.\r###\r'],
    ['CR CR LF and Ctrl+Z', 'S#.\r\r\n###\r\r\n\u001a'],
    ['an indent', '\n  S#.\n  ###'],
    ['a title', 'Level 1\nS#.\n###'],
    ['a title as wide as the board', '第1关\nS#.\n###'],
    ['a comment', '# level 10\n\nS#.\n###\nthe end'],
    ['a number', '#1\nS#.\n###'],
    ['a title over separated cells', '# Level 1\nS # .\n# # #'],
    ['a size', '2 3\nS10\n111'],
    ['a code fence', '```\nS#.\n###\n```'],
    ['UTF-16LE', utf16('\ufeffS#.\r\n###')],
    ['UTF-16BE', utf16('\ufeffS#.\r\n###').swap16()],
    ['UTF-16LE with no mark', utf16('Level one\nS#.\n###')],
    ['UTF-16BE with no mark', utf16('Level one\nS#.\n###').swap16()],
    ['GBK', Buffer.from('b5dad2bbb9d80d0aa3d3a3a3a1a30d0aa3a3a3a3a3a3', 'hex')],
    ['Latin-1', Buffer.from('Grille carré\nS#.\n###', 'latin1')],
  ])('reads %s', (_name, input) => {
    expect(read(input)).toEqual(['S#./###']);
  });

  it.each([
    ['', 'empty'],
    [' \n\n', 'empty'],
    ['just some words', 'no-rows'],
    [Uint8Array.of(0x50, 0x4b, 3, 4, 0, 0, 8, 0), 'not-text'],
    [utf16('S#.\n###'), 'not-text'],
    ['##\n##', 'no-start 1:1'],
    ['S#\n#s', 'several-starts 2:2'],
    ['#x#\nS##', 'unknown-symbol 1:2'],
    ['xxx\nS##', 'unknown-symbol 1:1'],
    ['S##\n#ab\n###', 'unknown-symbol 2:2'],
    ['S##\n### last row', 'unknown-symbol 2:5'],
    ['11田1\nS11', 'unknown-symbol 1:3'],
    ['NaN,1,0\nS,1,1', 'unknown-symbol 1:1'],
    ['211\n111', 'unknown-symbol 1:1'],
    ['abc\ndef', 'unknown-symbol 1:1'],
    ['S##\n---\n###', 'unknown-symbol 2:1'],
    ['S###\n## #', 'uneven-spacing 2:3'],
    [' S#\n## ', 'uneven-indent 2:1'],
    ['S,,#\n#,#,#', 'empty-cell 1:3'],
    ['##\nS##\n###', 'ragged 1:3'],
    ['10\nS11\n111', 'ragged 1:3'],
    ['#1\nS#\n##', 'unclear-title 1:1'],
    [`S${'#'.repeat(300)}`, 'too-large'],
  ])('refuses %j as %s', (input, expected) => {
    expect(read(input)).toEqual([expected]);
  });

  it.each(['关', '第1关', '我的', '联通', '一笔画完'])('keeps the title %s as Notepad saves it', (title) => {
    for (const encoding of ['utf-8', 'gbk', 'utf-16le', 'utf-16be']) {
      for (const addBOM of encoding === 'utf-8' ? [true, false] : [true]) {
        const [parsed] = parseBoards(iconv.encode(`${title}\r\nS#.\r\n###`, encoding, { addBOM }));
        expect([brief(parsed), parsed.title]).toEqual(['S#./###', title]);
      }
    }
  });

  it('solves a board whose GBK title happens to be valid UTF-8', () => {
    for (const title of ['一', '图', '谢谢']) {
      expect(read(iconv.encode(`${title}\r\nS#.\r\n###`, 'gbk'))).toEqual(['S#./###']);
    }
  });

  it('reads a fixed end', () => {
    expect(read('Set 1\nSE#\n###\n\ns1e\n\nSE\n\nSEE')).toEqual(['SE#/###', 'S#E', 'SE', 'several-ends 9:3']);
  });

  it('keeps the boards around a bad one, with their lines and titles', () => {
    const parsed = parseBoards('One\nS#\n\n##\nThree\n-----\n#S');
    expect(parsed.map(brief)).toEqual(['S#', 'no-start 4:1', '#S']);
    expect(parsed).toMatchObject([{ line: 2, title: 'One' }, { line: 4 }, { line: 7, title: 'Three' }]);
  });

  it('never takes a row with one slip in it for a title', () => {
    const rows = fc.array(fc.stringMatching(/^[#.]{5}$/), { minLength: 2, maxLength: 4 });
    const slip = fc.constantFrom(...'xo23-?l田');
    const refused = fc.property(rows, fc.nat(), slip, (others, at, symbol) => {
      const cells = [...[...others, 'S####'].join('\n')];
      fc.pre(cells[at % cells.length] !== '\n');
      cells[at % cells.length] = symbol;
      return parseBoards(cells.join('')).every((parsed) => 'problem' in parsed);
    });
    fc.assert(refused, { seed: 1, numRuns: 500 });
  });

  it('answers any input without throwing', () => {
    const text = fc.string({ unit: fc.constantFrom(...'S#.01 ,\t\n\n\rab-关[]{}()"=:;/|`E') });
    const answers = fc.property(fc.oneof(text, fc.uint8Array()), (input) => parseBoards(input).length > 0);
    fc.assert(answers, { seed: 1, numRuns: 500 });
  });
});

describe('numberedBoard', () => {
  it.each([
    ['2x3', '0', '2,4', 'S#./#.#'],
    ['2 3', '1:1', '1:3 2:2', 'S#./#.#'],
    ['２×３', '１：１', '２，４，', 'S#./#.#'],
    ['1×2', '1', '', '#S'],
    ['0×3', '0', '', 'bad-size'],
    ['2.5×3', '0', '', 'bad-size'],
    ['301×3', '0', '', 'too-large'],
    ['2×3', '6', '', 'off-board'],
    ['2×3', '-1', '', 'off-board'],
    ['2×3', '0:1', '', 'off-board'],
    ['2×3', '0', '1:4', 'off-board'],
    ['2×3', '0', '1.5', 'bad-cell'],
    ['2×3', '1,2', '', 'bad-start'],
    ['2×3', '', '', 'bad-start'],
    ['2×3', '4', '2:2', 'start-on-hole'],
    ['2×3', '0', '1 3', 'S.#/.##'],
    ['2×3', '0', '[1, 3, 4, 5]', 'S.#/...'],
    ['2×3', '0', '1,2,3 4,5', 'S../...'],
    ...['1,3 2,2', '1, 3  2, 2', '1，3；2，2', '1 3, 2 2', '(1,3),(2,2)', '[[1, 3], [2, 2]]', '[[1,3]]'].map(
      (holes) => ['2×3', '0', holes, 'unclear-pairs'],
    ),
  ])('size %j, start %j, holes %j gives %s', (size, start, holes, expected) => {
    expect(brief(numberedBoard({ size, start, holes }))).toBe(expected);
  });
});
