import type { ReactNode } from 'react';
import { Logo } from '#ui/icon.tsx';
import { usePanel } from '#ui/panel.ts';
import { useQuery } from '#ui/use-query.ts';

/** Each of these is understood without a language model, so it works before one is set up. */
const THINGS_TO_TRY = {
  Timers: 'Set a pasta timer for 9 minutes',
  Lists: 'Add milk to my shopping list',
  Time: 'What time is it in Tokyo?',
  Units: 'Convert 12 miles to kilometers',
};

export function Welcome(): ReactNode {
  const { chat } = usePanel();
  const settings = useQuery('settings.list', {}, 'settings').data?.settings;
  const chosen = settings?.some(({ name, source }) => /^(model|localModel)$/.test(name) && source !== 'default');
  return (
    <div className="welcome">
      <Logo size={48} />
      <h2>Just say so.</h2>
      <p>Talk or type. Whatever Sayso does for you comes with a receipt.</p>
      <ul aria-label="Things to try">
        {Object.entries(THINGS_TO_TRY).map(([topic, text]) => (
          <li key={topic}>
            <button type="button" className="card" onClick={() => chat.send(text)}>
              <span className="eyebrow">{topic}</span> {text}
            </button>
          </li>
        ))}
      </ul>
      {chosen === false && (
        <p className="hint">
          These need no language model. For everything else, <a href="#/settings">choose a model</a>, or Sayso downloads
          its own when it first needs one.
        </p>
      )}
    </div>
  );
}
