import type { Habits } from '../../profiles/learnt.js';
import { after, type GameMemory, type PlayState, type Step } from './state.js';

export function memoryOf({ config, game }: PlayState): GameMemory | undefined {
  return config.learnt?.[game ?? config.likelyGame ?? ''];
}

export function habitsOf(state: PlayState): Habits {
  return { ...memoryOf(state)?.habits, ...state.habits };
}

/** Goes on with `next`, telling of what is new. */
export function learn(state: PlayState, seen: Habits, next: (state: PlayState) => Step): Step {
  const known = habitsOf(state);
  const isNew = Object.entries(seen).some(([habit, value]) => known[habit as keyof Habits] !== value);
  if (!isNew) return next(state);
  return after(
    [{ event: 'learnt', habits: { ...known, ...seen } }],
    next({ ...state, habits: { ...state.habits, ...seen } }),
  );
}
