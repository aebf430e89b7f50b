import type { PastRun } from '../bot/history/history.js';
import type { Fleet } from '../bot/window/fleet.js';
import type { PhoneSession } from '../bot/window/phone-session.js';
import { needsUser, stepOfTrouble } from '../bot/window/readiness.js';
import type { Goal, RunStanding } from '../bot/window/run-standing.js';
import { DeviceError, isDeviceError, isLinkError } from '../device/device-error.js';
import type { Stop } from '../play/events.js';
import type { Language } from '../text/catalogue.js';
import { doctorText } from '../text/doctor.js';
import { ExitCode } from '../text/exit-code.js';
import { refusedBoard } from '../text/hold.js';
import { findingInWords } from '../text/json.js';
import { eventMessage } from '../text/play.js';
import { DOUBTS } from '../text/reading.js';
import { exitCodeOf } from '../text/stop.js';
import { editorText } from '../text/window-editor.js';
import { statusText } from '../text/window-status.js';
import { holdInWindow, stopInWindow, troubleInWindow } from '../text/window-wording.js';
import type { Notice, PastRunView, PhoneView, Question, RunView, Status } from './views.js';
import type { WindowSettings } from './window-settings.js';

export const keyOf = ({ host, serial }: PhoneSession): string =>
  `${host.options.demo ? 'demo' : 'phone'} ${serial}`;

export function sessionOf(fleet: Fleet, key: string): PhoneSession {
  const session = fleet.sessions.find((one) => keyOf(one) === key);
  if (!session) throw new DeviceError('phone-not-found', key.slice(key.indexOf(' ') + 1));
  return session;
}

function outcomeOf(stop: Stop, maker: string, language: Language): Notice {
  // The remedy for a lost phone would outlive the loss here. The card has it for as long as it applies.
  if (stop.reason === 'device' && isLinkError(new DeviceError(stop.failure.code)))
    return { tone: 'bad', text: statusText[language].endedWhileLost };
  const tone = stop.reason === 'interrupted' ? 'plain' : exitCodeOf(stop) === ExitCode.done ? 'good' : 'bad';
  return { tone, text: stopInWindow(stop, maker, language) };
}

export function pastRunView({ stop, ...run }: PastRun, language: Language): PastRunView {
  const unfinished: Notice = { tone: 'plain', text: statusText[language].unfinished };
  return { ...run, outcome: stop ? outcomeOf(stop, run.maker, language) : unfinished };
}

function runView(run: RunStanding, maker: string, language: Language): RunView {
  const { goal, levels, gameLevel, levelMs, recent, stop, failure, leftChanged } = run;
  const inSeconds = (ms: number): number => Math.round(ms / 1000) * 1000;
  const progress = run.progress && {
    share: Math.round(run.progress.share * 100) / 100,
    leftMs: run.progress.leftMs && inSeconds(run.progress.leftMs),
  };
  let outcome: Notice | undefined = stop && outcomeOf(stop, maker, language);
  if (failure) outcome = { tone: 'bad', text: troubleInWindow(failure, language) };
  if (outcome && leftChanged)
    outcome = { ...outcome, text: `${outcome.text}\n${eventMessage(leftChanged, language)}` };
  const elapsedMs = inSeconds(run.elapsedMs);
  return { goal, game: run.game?.title, levels, gameLevel, levelMs, elapsedMs, progress, recent, outcome };
}

function noticeOf(
  { trouble, outage, hold, activity, paused }: PhoneSession,
  language: Language,
): Notice | undefined {
  if (trouble) return { tone: 'attention', text: troubleInWindow(trouble, language) };
  if (outage)
    return {
      tone: 'attention',
      text: `${troubleInWindow(outage, language)}\n${statusText[language].waitsForPhone}`,
    };
  if (paused) return { tone: 'plain', text: statusText[language].paused };
  if (!hold || hold.kind === 'requested') return undefined;
  // An idle bot has read nothing, so a screen that it does not know may well be one that play gets past.
  if (activity === 'idle' && hold.kind === 'unknown-screen')
    return { tone: 'plain', text: statusText[language].openALevel };
  return { tone: needsUser(hold) ? 'attention' : 'plain', text: holdInWindow(hold, language) };
}

function questionOf(
  { hold, outage, activity, paused, screen }: PhoneSession,
  language: Language,
): Question | undefined {
  if (outage) return undefined;
  if (hold?.kind === 'board-in-other-app') return { about: 'app' };
  if (activity !== 'playing' || paused || !screen.latest) return undefined;
  if (hold && ['stuck-line', 'stuck-board', 'no-path'].includes(hold.kind)) return { about: 'screen' };
  if (hold?.kind !== 'unknown-screen') return undefined;
  const { words, doubt = '', guess } = hold;
  const refusal =
    hold.refusal && refusedBoard(hold, language) && editorText[language].refusals[hold.refusal.code];
  return { about: 'screen', words, doubt: DOUBTS[language][doubt], guess, refusal };
}

function alertOf(
  { activity, outage, hold }: PhoneSession,
  notice?: Notice,
  outcome?: Notice,
): PhoneView['alert'] {
  if (outcome) return outcome.tone === 'plain' ? undefined : { kind: 'ended', text: outcome.text };
  const kind = outage ? 'disconnected' : hold?.kind;
  return activity === 'playing' && kind && notice?.tone === 'attention'
    ? { kind, text: notice.text }
    : undefined;
}

function phoneView(fleet: Fleet, session: PhoneSession, goal: Goal, language: Language): PhoneView {
  const { host, serial, facts, activity, paused, step } = session;
  const notice = noticeOf(session, language);
  const run = session.run && runView(session.run, facts?.maker ?? '', language);
  return {
    key: keyOf(session),
    serial,
    demo: host.options.demo ?? false,
    dismissible: host !== fleet.host || isDeviceError(session.trouble, 'phone-not-found'),
    maker: facts?.maker,
    model: facts?.model,
    android: facts?.release,
    connected: session.bot !== undefined,
    activity,
    paused,
    step,
    notice,
    question: questionOf(session, language),
    pictureId: session.screen.latest?.id,
    goal,
    run,
    earlierRun: run ? undefined : session.earlierRun && pastRunView(session.earlierRun, language),
    findings: session.findings?.map((found) => ({
      check: doctorText[language].checks[found.check],
      status: found.status,
      text:
        found.status === 'fail' ? troubleInWindow(found.error, language) : findingInWords(found, language),
    })),
    alert: alertOf(session, notice, run?.outcome),
  };
}

export function statusOf(fleet: Fleet, settings: WindowSettings, language: Language): Status {
  const { trouble } = fleet;
  // With no phone, the page has steps of its own for each maker.
  const problem =
    trouble && !isDeviceError(trouble, 'no-phone') ? troubleInWindow(trouble, language) : undefined;
  return {
    phones: fleet.sessions.map((session) => phoneView(fleet, session, settings.goalOf(session), language)),
    step: trouble ? stepOfTrouble(trouble) : 'adb',
    problem,
    settings: settings.view(language),
  };
}
