import './timers.css';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import {
  Button,
  capitalised,
  focusPage,
  formatCountdown,
  Icon,
  IconButton,
  type Lingering,
  t,
  useLingering,
  usePanel,
  useStore,
  useStorePart,
} from '#ui/index.ts';
import { prepareChime, startChime } from './chime.ts';
import { type KnownTimer, knownTimers } from './watch-timers.ts';

const TICK_MS = 250;

const secondsLeft = ({ state, remainingSeconds, receivedAt }: KnownTimer): number =>
  Math.ceil(remainingSeconds - (state === 'running' ? (Date.now() - receivedAt) / 1000 : 0));

function Countdown({ row: timer, attributes }: Lingering<KnownTimer>): ReactNode {
  const { chat } = usePanel();
  const { id, ownLabel: label, state, seconds } = timer;
  const [left, setLeft] = useState(secondsLeft(timer));
  useEffect(() => {
    const tick = setInterval(() => setLeft(secondsLeft(timer)), TICK_MS);
    return () => clearInterval(tick);
  }, [timer]);

  function cancel(): void {
    chat.press(t('Cancel a timer'), { tool: 'timer_cancel', arguments: { id } });
    focusPage();
  }

  return (
    <li className="timer" {...attributes}>
      <span className="dial" style={{ ['--left' as string]: left / seconds }} />
      <span>{capitalised(label)}</span>
      <strong role="timer">{formatCountdown(left)}</strong>
      {state === 'paused' && <span className="tag">{t('paused')}</span>}
      <IconButton icon="close" className="small" label={t('Cancel the {label}', { label })} onClick={cancel} />
    </li>
  );
}

export function RunningTimers(): ReactNode {
  const timers = useStore(knownTimers);
  const counting = useLingering(useMemo(() => timers.filter(({ state }) => state !== 'ringing'), [timers]));
  if (counting.length === 0) return null;
  return (
    <ul className="timers" aria-label={t('Timers')}>
      {counting.map((shown) => (
        <Countdown key={shown.row.id} {...shown} />
      ))}
    </ul>
  );
}

export function RingingTimers(): ReactNode {
  const { client, chat, voice, talkOnly } = usePanel();
  const ringing = useStore(knownTimers).filter(({ state }) => state === 'ringing');
  const firstRinging = ringing[0]?.ownLabel;
  useEffect(() => {
    document.title = firstRinging ? t('{label} is done · Sayso', { label: capitalised(firstRinging) }) : 'Sayso';
  }, [firstRinging]);

  // A live session says the timer's name aloud itself.
  const live = useStorePart(voice.state, ({ status }) => status === 'on');
  const muted = useStore(voice.muted);
  const chiming = ringing.length > 0 && (!live || muted);
  useEffect(prepareChime, []);
  useEffect(() => (chiming ? startChime() : undefined), [chiming]);

  function dismiss(id: string): void {
    // If the connection is down, the timer goes on ringing, and a banner says why.
    if (talkOnly.get()) chat.press(t('Silence a timer'), { tool: 'timer_dismiss', arguments: { id } });
    else client.call('timer.dismiss', { id }).catch(() => {});
    focusPage();
  }

  return ringing.map(({ id, ownLabel: label }) => (
    <div key={id} className="banner ringing">
      <Icon name="bell" />
      <strong role="alert">{t('The {label} is done.', { label })}</strong>
      <Button onClick={() => dismiss(id)}>{t('Dismiss')}</Button>
    </div>
  ));
}
