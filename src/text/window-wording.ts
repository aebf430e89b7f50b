import { BotError } from '../bot/bot-error.js';
import { DeviceError } from '../device/device-error.js';
import type { Hold, Stop } from '../play/events.js';
import type { Language } from './catalogue.js';
import { explain } from './explain.js';
import { holdMessage, refusedBoard } from './hold.js';
import { stopMessage } from './stop.js';
import { teachText } from './teach.js';
import { statusText } from './window-status.js';

export function holdInWindow(hold: Hold, language: Language): string {
  const text = statusText[language];
  if (hold.kind === 'board-in-other-app') return text.unknownApp(hold.activity.package);
  if ('screen' in hold && hold.screen) return text.deadButton;
  return refusedBoard(hold, language) ?? text.holds[hold.kind] ?? holdMessage(hold, language);
}

export function stopInWindow(stop: Stop, maker: string, language: Language): string {
  const text = statusText[language];
  if (stop.reason === 'held') return text.stoppedWhileHeld + holdInWindow(stop.hold, language);
  if (stop.reason === 'dead-button') return text.deadButton;
  if (stop.reason === 'stuck-line' || stop.reason === 'stuck-board')
    return holdInWindow({ kind: stop.reason }, language);
  if (stop.reason === 'already-past') return text.alreadyPast(stop.gameLevel);
  const own = stop.reason === 'device' ? text.failures[stop.failure.code] : text.stops[stop.reason];
  return own ?? stopMessage(stop, maker, language);
}

/** Any error, for a player who has no terminal. */
export function troubleInWindow(error: unknown, language: Language): string {
  const problem = error instanceof BotError ? error.problem : undefined;
  if (problem?.code === 'held') return holdInWindow(problem.hold, language);
  if (problem?.code === 'stopped') return stopInWindow(problem.stop, problem.maker ?? '', language);
  if (problem?.code === 'fires-on-level') return teachText[language].firesOnLevel;
  if (problem?.code === 'not-restart') return teachText[language].notRestart(problem.detail);
  if (problem?.code === 'no-last-stop') return statusText[language].noLastStop;
  const own = error instanceof DeviceError ? statusText[language].failures[error.code] : undefined;
  return own ?? explain(error).inLanguage(language);
}
