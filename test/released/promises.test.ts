import { it } from 'vitest';
import promised from '../fixtures/released.json' with { type: 'json' };
import { exported, flags, SCENARIOS } from './surface.js';

it.for(Object.entries({ flags, exported, ...SCENARIOS }))(
  'keeps what was released: %s',
  async ([name, observe], { expect }) => {
    const shown = new Set(await observe());
    expect(promised[name].length).toBeGreaterThan(10);
    expect(promised[name].filter((promise) => !shown.has(promise))).toEqual([]);
  },
);
