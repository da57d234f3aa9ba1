import type { ReactNode } from 'react';
import { Logo, usePanel, useQuery, useStore } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { FirstStep } from '../start/start-page.tsx';

const SUGGESTIONS = FEATURES.flatMap(({ suggestions = {} }) => Object.entries(suggestions));

export function Welcome(): ReactNode {
  const { chat, talkOnly } = usePanel();
  const onlyTalks = useStore(talkOnly);
  const settings = useQuery('settings.list', {}, 'settings').data?.settings;
  const chosen = settings?.some(({ name, source }) => /^(model|localModel)$/.test(name) && source !== 'default');
  return (
    <div className="stack welcome">
      <Logo size={48} />
      <h2>Just say so.</h2>
      <p>Talk or type. Whatever Sayso does for you comes with a receipt.</p>
      {!onlyTalks && <FirstStep />}
      {!onlyTalks && (
        <ul aria-label="Things to try">
          {SUGGESTIONS.map(([topic, text]) => (
            <li key={topic}>
              <button type="button" className="card" onClick={() => chat.send(text)}>
                <span className="eyebrow">{topic}</span> {text}
              </button>
            </li>
          ))}
        </ul>
      )}
      {chosen === false && (
        <p className="hint">
          These need no language model. For everything else, <a href="#/settings">choose a model</a>, or Sayso downloads
          its own when it first needs one.
        </p>
      )}
    </div>
  );
}
