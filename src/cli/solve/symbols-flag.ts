import { Legend, ROLES, type Role } from '../../puzzle/input/legend.js';
import { toPlainSymbols } from '../../puzzle/input/plain-symbols.js';
import { usageError } from './wording.js';

/** `tile=0,hole=1,start=2`. A role may come twice, or have several symbols: `hole=1,-1`. */
export function readLegend(flag: string | undefined): Legend {
  if (flag === undefined) return new Legend();
  const symbols: Partial<Record<Role, string[]>> = {};
  // A Windows console passes single quotes on.
  const plain = toPlainSymbols(flag).replace(/" "/g, 'space').replaceAll('"', '');
  for (const entry of plain.trimStart().split(/[,;\s]\s*(?=[a-z]+\s*=)/i)) {
    const [, name, value] = /^([a-z]+)\s*=(.+)$/i.exec(entry) ?? [];
    const role = ROLES.find((known) => [known, `${known}s`].includes(name?.toLowerCase()));
    const spellings = value === ' ' ? ['space'] : value?.match(/[^\s,;]+/g);
    if (!role || !spellings) throw usageError('bad-symbols', (text) => text.badSymbols(flag));
    symbols[role] = [...(symbols[role] ?? []), ...spellings];
  }
  try {
    return new Legend(symbols);
  } catch {
    throw usageError('bad-symbols', (text) => text.symbolTwice(flag));
  }
}
