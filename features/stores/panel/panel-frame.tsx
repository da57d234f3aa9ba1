import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Problem, usePanel } from '#ui/index.ts';
import { connectFrame } from './connect-frame.ts';

interface FrameProps {
  store: string;
  title: string;
}

function Frame({ store, title, onFailure }: FrameProps & { onFailure(sentence: string): void }): ReactNode {
  const { client, chat } = usePanel();
  const disconnect = useRef<() => void>(undefined);
  useEffect(() => () => disconnect.current?.(), []);

  function loaded(frame: Window | null): void {
    if (disconnect.current) onFailure('This panel was stopped, because it tried to open another page.');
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

/** A browser reloads a frame that moves in the page, so mount this afresh when its place or its revision changes. */
export function PanelFrame(props: FrameProps): ReactNode {
  const [failure, setFailure] = useState<string>();
  if (!failure) return <Frame {...props} onFailure={setFailure} />;
  return <Problem actions={<Button onClick={() => setFailure(undefined)}>Reload</Button>}>{failure}</Problem>;
}
