import { type ReactNode, useEffect, useState } from 'react';
import { messageOf } from '#protocol/index';
import { type Panel, PanelContext, usePanel, useStore, wording } from '#ui/index.ts';
import { redeemLoginLink, token } from '../host/login.ts';
import { openPanel } from '../host/open-panel.ts';
import { LoginPage } from './login-page.tsx';
import { Shell } from './shell.tsx';
import { TalkingShell } from './talking-shell.tsx';

function FittingShell(): ReactNode {
  return useStore(usePanel().talkOnly) ? <TalkingShell /> : <Shell />;
}

export function App(): ReactNode {
  useStore(wording);
  const saved = useStore(token);
  const [linkTried, setLinkTried] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [panel, setPanel] = useState<Panel>();

  useEffect(() => {
    const redeem = (): Promise<void> =>
      redeemLoginLink()
        .catch((error) => setProblem(messageOf(error)))
        .finally(() => setLinkTried(true));
    redeem();
    addEventListener('hashchange', redeem);
    return () => removeEventListener('hashchange', redeem);
  }, []);

  useEffect(() => {
    if (!saved || !linkTried) return;
    const opened = openPanel(saved);
    const stopWatching = opened.client.on('connection', (connection) => {
      if (connection.state === 'open') setProblem(undefined);
      if (connection.state !== 'closed') return;
      setProblem(connection.error.message);
      token.set(null);
    });
    setPanel(opened);
    return () => {
      stopWatching();
      opened.close();
      setPanel(undefined);
    };
  }, [saved, linkTried]);

  if (linkTried && !saved) return <LoginPage problem={problem} onToken={token.set} />;
  return (
    panel && (
      <PanelContext value={panel}>
        <FittingShell />
      </PanelContext>
    )
  );
}
