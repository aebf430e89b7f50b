import { z } from 'zod';
import { CAPTURE_METHODS, TOUCH_METHODS } from '../device/device.js';

export const FORMAT_VERSION = 1;

/** Places and sizes are in the pixels of a screen this wide; see `DesignView`. */
export const DESIGN_WIDTH = 1080;
export const DESIGN_HEIGHT = 1920;

/** Game names become file names, so they hold no dot or slash and are no Windows device. */
export const GAME_NAME = /^(?!(con|prn|aux|nul|com\d|lpt\d)$)[\p{L}\p{N}_][\p{L}\p{N}_-]{0,39}$/iu;

const formatVersion = z.literal(FORMAT_VERSION);
const channel = z.number().min(0).max(255);
const colour = z.tuple([channel, channel, channel]).readonly();
const coordinate = z.number().min(-20_000).max(20_000);
const length = z.number().positive().max(20_000);
const point = z.strictObject({ x: coordinate, y: coordinate });
const size = z.strictObject({ width: length, height: length });
const box = z.strictObject({ left: coordinate, top: coordinate, width: length, height: length });
const range = z.tuple([length, length]).refine(([least, most]) => least <= most, 'expected [least, most]');

/** A connected patch of one colour, with whatever is written on it. */
const shape = z.strictObject({
  /** Any of these. Without colours, any button-like patch will do. */
  colours: z.array(colour).min(1).optional(),
  /** The colour around a thin shape, whose pixels are mostly a blend of the two. */
  against: colour.optional(),
  width: range,
  height: range,
  /** Where its centre is, give or take `within`. */
  centre: point.optional(),
  within: length.default(60),
  /** Points that must lie inside it. The last one is tapped. */
  covers: z.array(point).min(1).optional(),
  /** The share of its bounding box that it fills, writing included: 0.79 for a disc. */
  fill: z.tuple([z.number().min(0), z.number().max(1)]).optional(),
  /** The sign on it is the same above and below its middle, as an arrow at rest is. */
  levelSign: z.boolean().optional(),
});

const placedShape = shape.refine((mark) => mark.centre ?? mark.covers, 'expected "centre" or "covers"');

/** A box in which at least a share of the pixels have one colour. */
const wash = z.strictObject({ box, colour, share: z.number().min(0).max(1).default(0.7) });

const mark = z.union([placedShape, wash]);
/** A mark, or the name of one in the profile's `marks`. */
const markOrName = z.union([z.string(), mark]);

const area = z.strictObject({
  name: z.string(),
  box,
  /** Which edge it keeps to on a taller screen. "any" stretches it over all three places. */
  anchor: z.enum(['top', 'centre', 'bottom', 'any']),
});

const evidence = {
  with: z.array(markOrName).default([]),
  /** The share of the `with` marks that must show. */
  needed: z.number().min(0).max(1).default(1),
};

const screen = z.strictObject({
  name: z.string().min(1).max(80),
  action: z.enum(['next', 'close', 'restart', 'wait', 'stop']),
  target: placedShape,
  /** From the target's centre to the point to tap. */
  tapOffset: point.optional(),
  ...evidence,
  unless: z.array(markOrName).default([]),
  /** What the button said when it was taught. One that says something else is not this button. */
  words: z.string().optional(),
  /** What else its screen said that could be a price or a condition. The user has accepted this, and nothing else. */
  wording: z.string().optional(),
  /** Older taught rules for the same screen. They rest for as long as this one exists. */
  replaces: z.array(z.string()).optional(),
  /** The height of the screen on which the places were measured. */
  designHeight: length.default(DESIGN_HEIGHT),
  /** Seeing it after a stroke confirms the win. */
  won: z.boolean().default(false),
  /** A button of the level screen, pressed only when the line has gone wrong. */
  onLevel: z.boolean().default(false),
  /** The `wait` screen that comes just before it. */
  announcedBy: z.string().optional(),
  /** It counts only once, straight after the button of this other screen was pressed. */
  after: z.string().optional(),
  private: z.array(area).default([]),
});

const app = z.strictObject({ package: z.string(), activity: z.string() });
const gameName = z.string().regex(GAME_NAME);

export const profileSchema = z
  .strictObject({
    formatVersion,
    name: gameName,
    title: z.string(),
    /** Activities match by prefix. Empty when the phone that made the profile named none. */
    apps: z.array(app),
    marks: z.record(z.string(), mark).default({}),
    level: z.strictObject({
      ...evidence,
      designHeight: length.default(DESIGN_HEIGHT),
      /** Boards fade in where they will stay, so one at full contrast needs no second look. */
      fadesIn: z.boolean().default(false),
      never: z.array(area).default([]),
      private: z.array(area).default([]),
    }),
    screens: z.array(screen).default([]),
    never: z.array(area).default([]),
    private: z.array(area).default([]),
  })
  .superRefine((profile, context) => {
    const check = (marks: readonly MarkOrName[], ...path: (string | number)[]): void => {
      for (const [index, name] of marks.entries()) {
        if (typeof name !== 'string' || Object.hasOwn(profile.marks, name)) continue;
        context.addIssue({ code: 'custom', path: [...path, index], message: `no mark is named "${name}"` });
      }
    };
    check(profile.level.with, 'level', 'with');
    for (const [index, rule] of profile.screens.entries()) {
      check(rule.with, 'screens', index, 'with');
      check(rule.unless, 'screens', index, 'unless');
    }
  });

/** What the user added to a game. It stands apart so that a newer shipped profile still applies. */
export const taughtSchema = z.strictObject({
  formatVersion,
  apps: z.array(app).default([]),
  screens: z.array(screen).default([]),
});

/** One game at one resolution, in that resolution's pixels. */
export const geometrySchema = z.strictObject({
  formatVersion,
  frame: size,
  touch: size.optional(),
  boardArea: box,
  restart: z.strictObject({ box, colour }).optional(),
});

export const paceSchema = z.object({ touch: z.enum(TOUCH_METHODS), paceMs: z.number().min(1).max(5000) });

/** What one phone proved. A pace belongs to a game, which decides how fast a drag it follows. */
export const speedSchema = z.strictObject({
  formatVersion,
  model: z.string(),
  frame: size,
  capture: z.enum(CAPTURE_METHODS),
  games: z.record(gameName, paceSchema.strict()),
});

export type Shape = z.output<typeof shape>;
export type Wash = z.output<typeof wash>;
export type MarkOrName = z.output<typeof markOrName>;
export type App = z.output<typeof app>;
export type Area = z.output<typeof area>;
export type ScreenRule = z.output<typeof screen>;
export type Profile = z.output<typeof profileSchema>;
export type Taught = z.output<typeof taughtSchema>;
export type Geometry = z.output<typeof geometrySchema>;
export type Speed = z.output<typeof speedSchema>;

/** Taught rules stand newest first, and each can replace only those after it. */
export function rulesInForce(rules: readonly ScreenRule[]): ScreenRule[] {
  return rules.filter(({ name }, at) => !rules.slice(0, at).some(({ replaces }) => replaces?.includes(name)));
}

/** Fills in the defaults. */
export function makeScreenRule(rule: z.input<typeof screen>): ScreenRule {
  return screen.parse(rule);
}
