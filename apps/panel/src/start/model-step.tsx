import type { ReactNode } from 'react';
import type { Result } from '#protocol/index';
import { Button, formatNumber, Notice, Problem, t, useAction, usePanel, useQuery } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { ModelForm } from '../settings/model-form.tsx';
import { LastExchange } from './last-exchange.tsx';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const SUGGESTIONS = FEATURES.flatMap(({ suggestions = [] }) => suggestions);
const MOST_SUGGESTIONS = 3;

/** The shell's banner shows a download's progress, on this page and on every other. */
function ModelState({ state, name, bytes, problem }: Result<'model.status'>): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  if (state === 'served') return <Notice tone="good">{t('Sayso uses {name}.', { name })}</Notice>;
  if (state === 'ready') return <Notice tone="good">{t('{name} is on this machine, and ready.', { name })}</Notice>;
  if (state === 'downloading')
    return <p className="working">{t('Downloading {name}. You can go on meanwhile.', { name })}</p>;
  const download = (): void => action.run(() => client.call('model.download', {}).then(() => undefined));
  return (
    <>
      <p>
        {t(
          'Sayso’s own model, {name}, runs on this machine, so no model provider sees your words. If you go on without it, the first request that needs it fetches it.',
          { name },
        )}
      </p>
      <Problem>{action.error ?? problem}</Problem>
      <div className="row">
        <Button className="on" onClick={download}>
          {t('Download it now')}
          {bytes && ` (${t('{size} GB', { size: formatNumber(bytes / 1e9, 1) })})`}
        </Button>
      </div>
    </>
  );
}

export function ModelStep({ shown }: StepProps): ReactNode {
  const { chat } = usePanel();
  const { data, error } = useQuery('model.status', {}, 'settings');
  return (
    <StepFrame
      step="model"
      title={t('Choose a model')}
      about={t('It answers whatever Sayso’s own sentences do not cover.')}
    >
      <Problem>{error}</Problem>
      <div className="card stack" aria-live="polite">
        {data && <ModelState {...data} />}
      </div>
      <details>
        <summary>{t('Use another model, such as OpenAI’s, Claude, Gemini or Ollama')}</summary>
        <ModelForm shown={shown} />
      </details>
      <div className="stack tight">
        <p className="hint">{t('These already work, with no model:')}</p>
        <div className="row">
          {SUGGESTIONS.slice(0, MOST_SUGGESTIONS).map(({ text }) => (
            <Button key={text} onClick={() => chat.send(t(text))}>
              {t(text)}
            </Button>
          ))}
        </div>
        <LastExchange />
      </div>
      <StepForm step="model" shown={shown} />
    </StepFrame>
  );
}
