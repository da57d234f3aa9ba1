import './start.css';
import type { ComponentType, ReactNode } from 'react';
import { Button, ColumnPage, IconButton, Problem, t, useStore } from '#ui/index.ts';
import { useShownSettings } from '../settings/use-shown-settings.ts';
import { LanguageStep, PlaceStep } from './about-you.tsx';
import { ConnectStep } from './connect-step.tsx';
import { MicrophoneStep } from './microphone-step.tsx';
import { ModelStep } from './model-step.tsx';
import { goTo, reached, STEPS, type Step, useIsNewHome } from './progress.ts';
import type { StepProps } from './step-form.tsx';

const VIEWS: Record<Step, ComponentType<StepProps>> = {
  language: LanguageStep,
  place: PlaceStep,
  model: ModelStep,
  microphone: MicrophoneStep,
  connect: ConnectStep,
};

export function StartPage({ item }: { item?: string }): ReactNode {
  const { shown, error } = useShownSettings();
  const View = VIEWS[STEPS.find((step) => step === item) ?? 'language'];
  return (
    <ColumnPage title={t('Getting started')}>
      <Problem>{error}</Problem>
      {shown && <View shown={shown} />}
    </ColumnPage>
  );
}

function FirstStepIfNew(): ReactNode {
  const { shown } = useShownSettings();
  if (!useIsNewHome(shown) || !shown) return null;
  return (
    <div className="start-first">
      <LanguageStep shown={shown} />
    </div>
  );
}

/** The walk begins in a new home's empty conversation, so that it stands in nobody's way. */
export function FirstStep(): ReactNode {
  return useStore(reached) === null && <FirstStepIfNew />;
}

/** The way back to a walk that was left for another page. */
export function UnfinishedStart(): ReactNode {
  const step = useStore(reached);
  if (step === null || step === 'over') return null;
  return (
    <div className="banner">
      <p>{t('Setting up is not finished.')}</p>
      <Button className="small" onClick={() => goTo(step)}>
        {t('Continue')}
      </Button>
      <IconButton icon="close" className="small" label={t('Skip the setup')} onClick={() => reached.set('over')} />
    </div>
  );
}
