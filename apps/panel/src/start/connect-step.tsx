import { type ReactNode, useState } from 'react';
import { Button, t } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const OFFERS = FEATURES.flatMap(({ connects, SettingsSection }) => (connects ? { ...connects, SettingsSection } : []));

export function ConnectStep({ shown }: StepProps): ReactNode {
  const [opened, open] = useState<string>();
  return (
    <StepFrame
      step="connect"
      title={t('What should Sayso reach?')}
      about={t('None of these is needed, and each can wait.')}
    >
      <ul className="stack tight">
        {OFFERS.map(({ title, about, path, SettingsSection }) => (
          <li key={title} className="stack tight">
            <div className="card start-offer">
              <p>
                <strong>{t(title)}</strong> <span className="hint">{t(about)}</span>
              </p>
              {path ? (
                <a className="button" href={`#/${path}`} aria-label={t('Set up: {title}', { title: t(title) })}>
                  {t('Set up')}
                </a>
              ) : (
                <Button
                  aria-label={t('Set up: {title}', { title: t(title) })}
                  aria-expanded={opened === title}
                  onClick={() => open(opened === title ? undefined : title)}
                >
                  {t('Set up')}
                </Button>
              )}
            </div>
            {opened === title && SettingsSection && <SettingsSection />}
          </li>
        ))}
      </ul>
      <StepForm step="connect" shown={shown} />
    </StepFrame>
  );
}
