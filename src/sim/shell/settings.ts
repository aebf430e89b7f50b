import type { AndroidSettings } from '../system.js';
import type { Process } from '../timeline.js';
import { type Context, fail, succeed } from './command.js';

export function settings([verb, space, key, value]: readonly string[], context: Context): Process<number> {
  const { system } = context;
  if (!Object.hasOwn(system.settings, space ?? '')) {
    return fail(context, `Invalid namespace '${space}'`, 255);
  }
  const table = system.settings[space as keyof AndroidSettings];
  if (key === undefined || (verb === 'put' && value === undefined))
    return fail(context, 'Bad arguments', 255);
  const known = Object.hasOwn(table, key);
  if (verb === 'get') return succeed(context, [known ? table[key] : 'null']);
  if (verb !== 'put' && verb !== 'delete') return fail(context, `Invalid command: ${verb}`, 255);
  system.windows.applyTimeout();
  if (verb === 'put') table[key] = value;
  else delete table[key];
  return succeed(context, verb === 'put' ? [] : [`Deleted ${known ? 1 : 0} rows`]);
}
