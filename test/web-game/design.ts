import { drawHabits, type Habits } from './habits.js';
import { type Level, makeLevel } from './levels.js';
import { drawLook, type Look } from './look.js';

/** The seed decides whatever is left out. */
export interface DesignOptions extends Partial<Look>, Partial<Habits> {
  readonly seed: number;
  readonly firstLevel?: number;
}

/** All that the page needs to run one game. */
export interface Design {
  readonly look: Look;
  readonly habits: Habits;
  readonly firstLevel: number;
  /** From the first level on. The page goes round again after the last. */
  readonly levels: Level[];
}

const LEVELS = 40;

function optionsFor<Shape extends object>(shape: Shape, options: DesignOptions): Partial<Shape> {
  const given = Object.entries(options).filter(([key, value]) => key in shape && value !== undefined);
  return Object.fromEntries(given) as Partial<Shape>;
}

export function designGame(options: DesignOptions): Design {
  const { seed, firstLevel = 1 } = options;
  const look = drawLook(seed, optionsFor(drawLook(seed), options));
  const habits = drawHabits(seed, optionsFor(drawHabits(seed), options));
  const hasGoal = look.goal !== 'none';
  const levels = Array.from({ length: LEVELS }, (_, index) => makeLevel(seed, firstLevel + index, hasGoal));
  return { look, habits, firstLevel, levels };
}
