import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import type { PhoneView, RunView } from '../../views.js';
import { duration, NO_FIGURE, pace } from '../format.js';
import { translated } from '../language.js';

export function Figures({ run }: { readonly run?: RunView }): JSX.Element {
  const { figures: names, progress: progressLabel } = translated(windowText);
  const leftMs = run?.outcome ? undefined : run?.progress?.leftMs;
  const figures = [
    [run?.outcome ? names.lastLevel : names.gameLevel, run?.gameLevel ?? NO_FIGURE],
    [names.levels, run?.levels ?? NO_FIGURE],
    [names.pace, pace(run?.levelMs)],
    [leftMs === undefined ? names.elapsed : names.left, duration(leftMs ?? run?.elapsedMs)],
  ] as const;
  return (
    <>
      <dl class="figures">
        {figures.map(([name, figure]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
      {run?.progress && <progress value={run.progress.share} aria-label={progressLabel} />}
    </>
  );
}

export function RecentLevels({ recent }: Pick<RunView, 'recent'>): JSX.Element {
  const text = translated(windowText);
  return (
    <section>
      <h3>{text.recent}</h3>
      <ul class="recent">
        {recent.map(({ level, gameLevel, tiles, totalMs }) => (
          <li key={level}>
            <span>{gameLevel === undefined ? text.nthWin(level) : text.level(gameLevel)}</span>
            <span>{text.tiles(tiles)}</span>
            <span>{pace(totalMs)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Findings({ findings = [] }: Pick<PhoneView, 'findings'>): JSX.Element {
  const { verdicts } = translated(windowText);
  const list = useRef<HTMLUListElement>(null);
  // A small card shows a few at a time, and the last says how the check ended.
  useEffect(() => void list.current?.scrollTo(0, list.current.scrollHeight), [findings.length]);
  return (
    <ul ref={list} class="findings" aria-live="polite">
      {findings.map(({ check, status, text }) => (
        <li key={check + text}>
          <span class={`verdict ${status}`}>{verdicts[status]}</span>
          <b>{check}</b>
          <span>{text}</span>
        </li>
      ))}
    </ul>
  );
}
