import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import { historyText } from '../../../text/window-views.js';
import type { PastRunView } from '../../views.js';
import { duration, moment, NO_FIGURE, pace, phoneName } from '../format.js';
import { language, translated } from '../language.js';
import { Button } from '../parts/button.js';
import { remark, tell } from '../remarks.js';
import { ask, download } from '../server.js';
import { phones } from '../status.js';
import { RuleList } from './rule-list.js';

/** Without a run, it is of the last. */
async function report(run?: string): Promise<void> {
  tell(remark('plain', (one) => historyText[one].reporting));
  await download('report', { run }, `autoplay-report${run ? `-${run.split('-')[0]}` : ''}.zip`);
  tell(remark('good', (one) => historyText[one].reported));
}

function RunRow({ run }: { readonly run: PastRunView }): JSX.Element {
  const text = translated(historyText);
  const { firstGameLevel: first, lastGameLevel: last, outcome } = run;
  return (
    <tr>
      <td>{moment(run.startedAt)}</td>
      <td class="wraps">
        {phoneName(run)}
        {run.game && <small>{run.game}</small>}
      </td>
      <td>
        {run.levels ?? NO_FIGURE}
        {first !== undefined && <small>{text.range(first, last ?? first)}</small>}
      </td>
      <td>{duration(run.totalMs)}</td>
      <td>{pace(run.levelMs)}</td>
      <td class={`wraps outcome ${outcome.tone}`}>{outcome.text}</td>
      <td>
        <Button kind="quiet" icon="download" onPress={() => report(run.id)}>
          {text.reportShort}
        </Button>
      </td>
    </tr>
  );
}

export function HistoryView(): JSX.Element {
  const text = translated(historyText);
  const [runs, setRuns] = useState<readonly PastRunView[]>();
  const endedRuns = phones.value.filter(({ run }) => run?.outcome).length;
  useEffect(() => ask<PastRunView[]>('runs', {}, setRuns), [language.value, endedRuns]);
  return (
    <>
      <header class="heading">
        <h1>{translated(windowText).views.history}</h1>
      </header>
      <section class="card">
        <header class="row spread">
          <h2>{text.runs}</h2>
          <Button icon="download" onPress={() => report()}>
            {text.report}
          </Button>
        </header>
        {runs?.length === 0 && <p class="muted">{text.noRuns}</p>}
        {runs && runs.length > 0 && (
          <div class="runs">
            <table>
              <thead>
                <tr>
                  {Object.values(text.columns).map((name) => (
                    <th key={name}>{name}</th>
                  ))}
                  <td />
                </tr>
              </thead>
              <tbody>
                {runs.map((run) => (
                  <RunRow key={run.id} run={run} />
                ))}
              </tbody>
            </table>
          </div>
        )}
      </section>
      <RuleList />
    </>
  );
}
