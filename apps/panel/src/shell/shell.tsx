import { type ReactNode, useEffect, useState } from 'react';
import {
  Button,
  Dialog,
  FrameContext,
  focusPage,
  Icon,
  Logo,
  t,
  useMedia,
  usePanel,
  useStore,
  useStorePart,
} from '#ui/index.ts';
import { route } from '#ui/route.ts';
import { QuestionLink } from '../approvals/question-count.tsx';
import { FEATURES } from '../features.ts';
import { START_PATH } from '../start/progress.ts';
import { UnfinishedStart } from '../start/start-page.tsx';
import { SetAsideBanner } from '../tasks/set-aside.tsx';
import { Announcements, Announcer } from './announcements.tsx';
import { ConnectionBanner, ProgressBanners } from './banners.tsx';
import { DEFAULT_PAGE, PAGES } from './pages.ts';
import { PressOutcome } from './press-outcome.tsx';
import { PrivateBanner } from './private-conversation.tsx';
import { Sidebar } from './sidebar.tsx';
import { Slot, together } from './slot.tsx';

export function Shell(): ReactNode {
  const { voice } = usePanel();
  const { page, item } = useStore(route);
  const listening = useStorePart(voice.state, ({ status }) => status !== 'off');
  const wide = useMedia('(min-width: 52rem)');
  const side = useMedia('(min-width: 66rem)') ? 'beside' : 'above';
  const [menuOpen, setMenuOpen] = useState(false);
  const shown = PAGES.find(({ path }) => path === page) ?? DEFAULT_PAGE;
  // A new address moves the focus, as a page load would.
  useEffect(focusPage, [page, item]);

  const sidebar = <Sidebar shown={shown} onNavigate={() => setMenuOpen(false)} />;
  const frame = {
    dock: shown === DEFAULT_PAGE && together(FEATURES.map(({ Dock }) => Dock && <Dock side={side} />)),
    openMenu: wide ? undefined : () => setMenuOpen(true),
    actions: (
      <>
        <Slot name="HeaderActions" />
        {!wide && page !== 'approvals' && <QuestionLink />}
        {listening && shown !== DEFAULT_PAGE && (
          <Button className="on small" onClick={voice.stop}>
            <Icon name="microphone" /> {t('Stop listening')}
          </Button>
        )}
      </>
    ),
  };
  return (
    <div className="shell">
      {wide && (
        <header className="rail">
          <Button className="skip" onClick={focusPage}>
            {t('Skip to the page')}
          </Button>
          <p className="brand">
            <Logo size={26} /> Sayso
          </p>
          {sidebar}
        </header>
      )}
      {!wide && menuOpen && (
        <Dialog title="Sayso" className="drawer" onClose={() => setMenuOpen(false)}>
          {sidebar}
        </Dialog>
      )}
      <main>
        <ConnectionBanner />
        <PrivateBanner />
        <ProgressBanners />
        {page !== 'tasks' && <SetAsideBanner />}
        {page !== START_PATH && <UnfinishedStart />}
        <Announcements />
        <Slot name="Banner" />
        <FrameContext value={frame}>
          <shown.View item={item} />
        </FrameContext>
        <PressOutcome isInConversation={shown === DEFAULT_PAGE} />
        <Announcer />
      </main>
    </div>
  );
}
