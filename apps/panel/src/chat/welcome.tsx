import type { ReactNode } from 'react';
import { Logo, linkTo, rich, t, usePanel, useQuery, useStore } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { FirstStep } from '../start/start-page.tsx';

const SUGGESTIONS = FEATURES.flatMap(({ suggestions = [] }) => suggestions);

export function Welcome(): ReactNode {
  const { chat, talkOnly } = usePanel();
  const onlyTalks = useStore(talkOnly);
  const settings = useQuery('settings.list', {}, 'settings').data?.settings;
  const chosen = settings?.some(({ name, source }) => /^(model|localModel)$/.test(name) && source !== 'default');
  return (
    <div className="stack welcome">
      <Logo size={48} />
      <h2>{t('Just say so.')}</h2>
      <p>{t('Talk or type. Whatever Sayso does for you comes with a receipt.')}</p>
      {!onlyTalks && <FirstStep />}
      {!onlyTalks && (
        <ul aria-label={t('Things to try')}>
          {SUGGESTIONS.map(({ topic, text }) => (
            <li key={topic}>
              <button type="button" className="card" onClick={() => chat.send(t(text))}>
                <span className="eyebrow">{t(topic)}</span> {t(text)}
              </button>
            </li>
          ))}
        </ul>
      )}
      {chosen === false && (
        <p className="hint">
          {rich(
            'These need no language model. For everything else, <a>choose a model</a>, or Sayso downloads its own when it first needs one.',
            { a: linkTo('#/settings') },
          )}
        </p>
      )}
    </div>
  );
}
