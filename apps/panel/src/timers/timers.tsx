import './timers.css';
import { type ReactNode, useEffect, useState } from 'react';
import type { Timer } from '#protocol/records';
import { usePanel } from '../host/panel.ts';
import { Button, IconButton } from '../ui/controls.tsx';
import { capitalised, formatCountdown } from '../ui/format.ts';
import { Icon } from '../ui/icon.tsx';
import { useStore, useStorePart } from '../ui/store.ts';
import { startChime } from './chime.ts';

const TICK_MS = 250;

/** It counts from when the host's figure arrived, because this device's clock may disagree with the host's. */
function Countdown({ timer, receivedAt }: { timer: Timer; receivedAt: number }): ReactNode {
  const { chat } = usePanel();
  const { label, state, seconds, remainingSeconds } = timer;
  const [left, setLeft] = useState(remainingSeconds);
  useEffect(() => {
    setLeft(remainingSeconds);
    if (state !== 'running') return;
    const tick = setInterval(() => setLeft(Math.ceil(remainingSeconds - (Date.now() - receivedAt) / 1000)), TICK_MS);
    return () => clearInterval(tick);
  }, [state, remainingSeconds, receivedAt]);

  return (
    <li className="timer">
      <span className="dial" style={{ ['--left' as string]: left / seconds }} />
      <span>{capitalised(label)}</span>
      <strong role="timer">{formatCountdown(left)}</strong>
      {state === 'paused' && <span className="tag">paused</span>}
      <IconButton
        icon="close"
        className="small"
        label={`Cancel the ${label}`}
        onClick={() => chat.send(`Cancel the ${label}`)}
      />
    </li>
  );
}

export function Timers(): ReactNode {
  const { client, voice } = usePanel();
  const [{ timers, receivedAt }, setKnown] = useState({ timers: [] as Timer[], receivedAt: 0 });
  useEffect(() => {
    const receive = ({ timers }: { timers: Timer[] }): void => setKnown({ timers, receivedAt: Date.now() });
    const fetchNow = (): Promise<void> => client.call('timer.list', {}).then(receive, () => {});
    fetchNow();
    const stops = [
      client.on('event', (event) => event.type === 'timers' && receive(event)),
      client.on('connection', ({ state }) => state === 'open' && fetchNow()),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [client]);

  const ringing = timers.filter(({ state }) => state === 'ringing');
  const counting = timers.filter(({ state }) => state !== 'ringing');
  const firstRinging = ringing[0]?.label;
  useEffect(() => {
    document.title = firstRinging ? `${capitalised(firstRinging)} is done · Sayso` : 'Sayso';
  }, [firstRinging]);

  // A live session says the timer's name aloud itself.
  const live = useStorePart(voice.state, ({ status }) => status === 'on');
  const muted = useStore(voice.muted);
  const chiming = ringing.length > 0 && (!live || muted);
  useEffect(() => (chiming ? startChime() : undefined), [chiming]);

  return (
    <>
      {ringing.map(({ id, label }) => (
        <div key={id} className="banner ringing">
          <Icon name="bell" />
          <strong role="alert">The {label} is done.</strong>
          <Button onClick={() => client.call('timer.dismiss', { id }).catch(() => {})}>Dismiss</Button>
        </div>
      ))}
      {counting.length > 0 && (
        <ul className="timers" aria-label="Timers">
          {counting.map((timer) => (
            <Countdown key={timer.id} timer={timer} receivedAt={receivedAt} />
          ))}
        </ul>
      )}
    </>
  );
}
