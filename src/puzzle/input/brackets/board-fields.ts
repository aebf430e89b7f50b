// The fields that `solve --json` prints beside a `board`, so that its output is input too.
import type { Cell } from '../../board.js';
import type { Rules } from '../draft.js';
import type { Parsed } from '../problem.js';
import type { Item, List } from './lists.js';

/** Undefined unless `item` is a list and `read` takes everything in it. */
function listOf<Value>(item: Item, read: (inner: Item) => Value | undefined): Value[] | undefined {
  if (!('list' in item)) return undefined;
  const values = item.list.items.map(read);
  return values.every((value) => value !== undefined) ? values : undefined;
}

function pairOf<Value>(item: Item, read: (inner: Item) => Value | undefined): [Value, Value] | undefined {
  const values = listOf(item, read);
  return values?.length === 2 ? [values[0], values[1]] : undefined;
}

function wordOf(item: Item): string {
  return 'token' in item ? item.token.text : '';
}

function cellOf(item: Item): Cell | undefined {
  return pairOf(item, (inner) => (/^\d+$/.test(wordOf(inner)) ? Number(wordOf(inner)) : undefined));
}

/** What the object `owner` says of its board's rules. Undefined if it says nothing. */
export function rulesIn(owner: List): Parsed<Rules> | undefined {
  const [numbered, walled, free] = ['numbers', 'walls', 'anyStart'].map((field) =>
    owner.items.find((item) => item.name === field && !/^(null|None)$/.test(wordOf(item))),
  );
  if (!numbered && !walled && !free) return undefined;
  const faulty = (code: 'bad-numbers-field' | 'bad-walls-field', item: Item): Parsed<Rules> => ({
    problem: { code, at: 'token' in item ? item.token.at : item.list.open?.at },
  });
  const numbers = numbered && listOf(numbered, cellOf);
  if (numbered && !numbers) return faulty('bad-numbers-field', numbered);
  const walls = walled && listOf(walled, (wall) => pairOf(wall, cellOf));
  if (walled && !walls) return faulty('bad-walls-field', walled);
  return { value: { numbers, walls, anyStart: free && /^true$/i.test(wordOf(free)) } };
}
