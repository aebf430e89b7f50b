import type { JSX } from 'preact';
import { useEffect, useId, useRef } from 'preact/hooks';
import { windowText } from '../../../text/window.js';
import { makerOf, setupText } from '../../../text/window-setup.js';
import type { PhoneView } from '../../views.js';
import { inOneLine, moment, phoneName } from '../format.js';
import { translated } from '../language.js';
import { Button } from '../parts/button.js';
import { Icon } from '../parts/icon.js';
import { Message } from '../parts/message.js';
import { Ring, Route, Screen } from '../parts/screen.js';
import { post } from '../server.js';
import { openLesson, subject } from '../teach/lesson.js';
import { goTo } from '../view.js';
import { Checklist } from './checklist.js';
import { Controls } from './controls.js';
import { Figures, Findings, RecentLevels } from './figures.js';
import { QuestionPanel, useAnswering } from './question.js';
import { usePicture } from './use-picture.js';

interface Props {
  readonly phone: PhoneView;
  readonly dim: boolean;
  /** It is the only phone, and has the view to itself. */
  readonly alone: boolean;
}

function stateOf(phone: PhoneView): keyof (typeof windowText)['en']['states'] {
  const { connected, activity, paused, notice, alert } = phone;
  if (!connected) return 'away';
  if (activity === 'idle') return notice?.tone === 'attention' ? 'waiting' : 'ready';
  if (activity !== 'playing') return activity;
  if (paused) return 'paused';
  return alert ? 'asking' : notice ? 'waiting' : 'playing';
}

/** What fills the lower half of a large card. */
function Details({ phone: { findings, run, step, maker = '', demo } }: Pick<Props, 'phone'>): JSX.Element {
  const text = translated(setupText);
  if (findings) return <Findings findings={findings} />;
  if (run?.recent.length) return <RecentLevels recent={run.recent} />;
  const known = makerOf(maker);
  const touchSwitch = known && step && !demo && text.makers[known].touchSwitch;
  return (
    <section>
      <h3>{text.checks}</h3>
      <Checklist step={step} />
      {touchSwitch && <p class="muted">{text.touchSwitch(touchSwitch)}</p>}
    </section>
  );
}

export function PhoneCard({ phone, dim, alone }: Props): JSX.Element {
  const text = translated(windowText);
  const { key, serial, android, run, earlierRun, notice, question, activity, connected } = phone;
  const picture = usePicture(phone);
  const asked = question?.about === 'screen' ? question : undefined;
  const answering = useAnswering(key, picture?.id, asked !== undefined);
  const order = (route: string) => (): unknown => post(route, { phone: key });
  const teach = (what: typeof subject.value) => (): void => {
    subject.value = what;
    void openLesson({ source: 'phone', phone: key });
    goTo('teach');
  };
  const heading = useId();
  const card = useRef<HTMLElement>(null);
  useEffect(() => {
    if (asked) card.current?.scrollIntoView({ block: 'nearest' });
  }, [asked !== undefined]);
  const state = stateOf(phone);
  const large = alone || asked !== undefined;
  const outcome = phone.findings ? undefined : run?.outcome;
  const about = inOneLine(serial, android && text.android(android), run?.game);
  // A run ends on a result screen, which needs no remark.
  const remark = asked || (outcome && notice?.tone === 'plain') ? undefined : notice;
  return (
    <article ref={card} class={`card phone ${large ? 'large' : 'small'} ${state}`} aria-labelledby={heading}>
      <header>
        <div id={heading}>
          <h2>{phoneName(phone)}</h2>
          <p title={about}>{about}</p>
        </div>
        <span class={`state ${state}`} role="status">
          {text.states[state]}
        </span>
      </header>
      <div class="stage">
        {picture ? (
          <Screen picture={picture} label={text.liveScreen} onPick={asked && answering.answer}>
            {picture.route && <Route {...picture.route} framed />}
            {asked?.guess && <Ring at={asked.guess.point} radius={picture.width / 12} />}
          </Screen>
        ) : (
          <div class="no-screen">
            <Icon name="phone" />
            <p>{text.noPicture}</p>
          </div>
        )}
      </div>
      <div class="standing">{!asked && <Figures run={run} />}</div>
      <div class="body">
        {asked && <QuestionPanel question={asked} answering={answering} onBoard={teach('board')} />}
        <Controls phone={phone} dim={dim} />
        {earlierRun && (
          <p class="muted">
            {text.earlierRun(moment(earlierRun.startedAt), earlierRun.levels ?? 0, earlierRun.lastGameLevel)}
          </p>
        )}
        {outcome && <Message {...outcome} />}
        {remark && (
          <Message {...remark}>
            {question?.about === 'app' && <Button onPress={order('accept-app')}>{text.isTheGame}</Button>}
          </Message>
        )}
        {!asked && (large || phone.findings) && <Details phone={phone} />}
        <footer class="row">
          {connected && (activity === 'idle' || activity === 'checking') && (
            <Button kind="quiet" icon="tick" disabled={activity === 'checking'} onPress={order('check')}>
              {text.check}
            </Button>
          )}
          {picture && !asked && state !== 'playing' && (
            <Button kind="quiet" icon="teach" onPress={teach('button')}>
              {text.teachThis}
            </Button>
          )}
          {phone.dismissible && (
            <Button kind="quiet" icon="close" onPress={order('dismiss')}>
              {phone.demo ? text.closeDemo : text.remove}
            </Button>
          )}
        </footer>
      </div>
    </article>
  );
}
