import { type ReactNode, useState } from 'react';
import { Button } from '#ui/index.ts';
import { FEATURES } from '../features.ts';
import { StepForm, StepFrame, type StepProps } from './step-form.tsx';

const OFFERS = FEATURES.flatMap(({ connects, SettingsSection }) => (connects ? { ...connects, SettingsSection } : []));

export function ConnectStep({ shown }: StepProps): ReactNode {
  const [opened, open] = useState<string>();
  return (
    <StepFrame step="connect" title="What should Sayso reach?" about="None of these is needed, and each can wait.">
      <ul className="stack tight">
        {OFFERS.map(({ title, about, path, SettingsSection }) => (
          <li key={title} className="stack tight">
            <div className="card start-offer">
              <p>
                <strong>{title}</strong> <span className="hint">{about}</span>
              </p>
              {path ? (
                <a className="button" href={`#/${path}`} aria-label={`Set up: ${title}`}>
                  Set up
                </a>
              ) : (
                <Button
                  aria-label={`Set up: ${title}`}
                  aria-expanded={opened === title}
                  onClick={() => open(opened === title ? undefined : title)}
                >
                  Set up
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
