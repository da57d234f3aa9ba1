import './stores.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, focusPage, IconButton, Problem, t, useAction, usePanel, useStore } from '#ui/index.ts';
import type { OpenPanel, PanelPlace } from '../panels/protocol.ts';
import { connectFrame } from './connect-frame.ts';
import { openPanels } from './open-panels.ts';

const NEAREST = { block: 'nearest', inline: 'nearest' } as const;

interface FrameProps {
  store: string;
  title: string;
}

function Frame({ store, title, onFailure }: FrameProps & { onFailure(sentence: string): void }): ReactNode {
  const { client, chat } = usePanel();
  const disconnect = useRef<() => void>(undefined);
  useEffect(() => () => disconnect.current?.(), []);

  function loaded(frame: Window | null): void {
    if (disconnect.current) onFailure(t('This panel was stopped, because it tried to open another page.'));
    else if (frame) disconnect.current = connectFrame({ client, chat, frame, store, onFailure });
  }
  return (
    <iframe
      title={title}
      src="/frame.html"
      sandbox="allow-scripts allow-forms"
      onLoad={({ currentTarget }) => loaded(currentTarget.contentWindow)}
    />
  );
}

/** Mount this afresh when its revision changes. */
function PanelFrame(props: FrameProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  if (!failure) return <Frame {...props} onFailure={setFailure} />;
  return <Problem actions={<Button onClick={() => setFailure(undefined)}>{t('Reload')}</Button>}>{failure}</Problem>;
}

function Docked({ panel, place }: { panel: OpenPanel; place: number }): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const { store, title, revision, size } = panel;
  const large = size === 'large';
  const section = useRef<HTMLElement>(null);
  // Where the panels do not all fit, show the one that has just opened, moved to the front or grown.
  const isFirst = place === 0;
  useEffect(() => void section.current?.scrollIntoView(NEAREST), []);
  useEffect(() => void (isFirst && section.current?.scrollIntoView(NEAREST)), [isFirst]);
  useEffect(() => void (large && section.current?.scrollIntoView(NEAREST)), [large]);
  const arrange = (to: PanelPlace): void =>
    action.run(async () => void (await client.call('panel.open', { store, ...to })));
  function close(): void {
    action.run(async () => void (await client.call('panel.close', { store })));
    focusPage();
  }
  return (
    <section
      ref={section}
      className={`docked ${size} ${isFirst ? 'first' : ''}`}
      style={{ order: place }}
      aria-label={t('{title} panel', { title })}
    >
      <div className="docked-title">
        <h2>{title}</h2>
        {place > 0 && (
          <IconButton icon="up" label={t('Move {title} up', { title })} onClick={() => arrange({ position: place })} />
        )}
        <IconButton
          icon={large ? 'shrink' : 'grow'}
          label={large ? t('Make {title} smaller', { title }) : t('Make {title} larger', { title })}
          onClick={() => arrange({ size: large ? 'normal' : 'large' })}
        />
        <IconButton icon="close" label={t('Close {title}', { title })} onClick={close} />
      </div>
      <Problem>{action.error}</Problem>
      <PanelFrame key={revision} store={store} title={title} />
    </section>
  );
}

/** The Stores' open panels. A frame that moves in the document is reloaded and loses its text, so only CSS orders them. */
export function Dock({ side }: { side: 'beside' | 'above' }): ReactNode {
  const panels = useStore(openPanels);
  if (panels.length === 0) return null;
  return (
    <div className={`panels ${side}`}>
      {panels
        .toSorted((a, b) => a.store.localeCompare(b.store))
        .map((panel) => (
          <Docked key={panel.store} panel={panel} place={panels.indexOf(panel)} />
        ))}
    </div>
  );
}
