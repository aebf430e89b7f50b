import { type Look, readingOf } from '../observe/look.js';
import { dataOf, hasAnyStart } from '../observe/puzzle.js';
import { isNextLevel } from './level.js';
import { isSettled } from './sighting.js';
import { type Level, learn, type PlayState, type Turn } from './state.js';
import { hearWin } from './tuner.js';
import { RESTS } from './wait.js';

/** A title that has not risen after this many wins in a row is no count of levels. */
const MOST_STALLED = 2;

/** What a look shows that usually follows a win: a result screen that a rule knows, the next level, or only words. */
function signOfWin(state: PlayState, level: Level, look: Look): 'result' | 'board' | 'words' | undefined {
  const { scene } = look;
  const reading = readingOf(look);
  if (scene.kind === 'board')
    return isNextLevel(level, scene, look.frame) && isSettled(state, look) ? 'board' : undefined;
  if (scene.kind === 'screen' && scene.won) return 'result';
  if (reading?.says === 'won' || reading?.says === 'end') return 'words';
  if (scene.kind !== 'screen' || scene.action !== 'next') return undefined;
  // A button that was there all along shows nothing, so then the line must have been seen.
  return !reading?.permanent || level.whole === 'seen' ? 'words' : undefined;
}

/** The only judge of a win: the line was whole, and the game has shown that it took it. */
function provesWin(state: PlayState, level: Level, look: Look): ReturnType<typeof signOfWin> {
  if (!level.whole) return undefined;
  const sign = signOfWin(state, level, look);
  if (level.whole === 'seen' || sign === 'result') return sign;
  if (level.interrupted) return undefined;
  // A known game that waits for a button does not go on by itself, so one of the two boards was misread.
  if (sign === 'board' && level.framed && state.habits.advancesByItself === false) return undefined;
  // In a game that lets a whole line stand for a moment, whatever came before that moment is a cover.
  const showsWholeLines = level.framed || state.previous?.whole === 'seen';
  return sign === 'words' && showsWholeLines ? undefined : sign;
}

/** Counts the level in hand if the look proves it won. */
export function countWin(turn: Turn, look: Look): void {
  const { level, score, config, nowMs } = turn;
  // While the bot rests, the game is still in view.
  if (!level || look.inAdvert || (look.hold && !RESTS.includes(look.hold.kind))) return;
  if (level.whole && look.scene.kind === 'filled' && !look.scene.butGoal) level.whole = 'seen';
  if (readingOf(look)?.says === 'failed') level.whole = undefined;
  const sign = provesWin(turn, level, look);
  if (!sign) return;
  if (hasAnyStart(level)) learn(turn, { anyStart: true });
  if (sign === 'board' && !level.interrupted) learn(turn, { advancesByItself: true });
  const { path, solveMs, strokes, strokeMs } = level;
  const gameLevel = look.gameLevel ?? level.gameLevel;
  const totalMs = nowMs - score.startedAtMs - score.pausedMs - score.playedMs;
  score.playedMs += totalMs;
  turn.events.push({
    event: 'level',
    level: ++score.wins,
    gameLevel,
    ...dataOf(level),
    path,
    solveMs,
    strokes,
    strokeMs,
    totalMs,
  });
  hearWin(turn, level);
  Object.assign(turn, { level: undefined, attempt: undefined, previous: { ...level, won: true }, tries: {} });

  const number = gameLevel ?? (score.lastNumber && score.lastNumber + 1);
  const { highest } = score;
  score.lastNumber = number;
  if (highest && (number ?? 0) <= highest.number) highest.stalled++;
  else if (number) score.highest = { number, stalled: 0 };
  const { until = Number.POSITIVE_INFINITY, levels } = config;
  if ((number ?? 0) >= until) turn.stop = { reason: 'until' };
  else if (score.wins === levels) turn.stop = { reason: 'levels' };
  else if (config.until && score.highest?.stalled === MOST_STALLED) turn.stop = { reason: 'no-level-number' };
}

/** A level has been won and no other begun, or the one in hand is whole as far as can be told. */
export function isAfterWin({ level, previous }: PlayState): boolean {
  return level ? level.whole !== undefined : previous?.won === true;
}
