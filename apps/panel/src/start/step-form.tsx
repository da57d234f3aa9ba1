import { type ReactNode, useState } from 'react';
import { Button, Form, Notice, Problem, t, useAction, usePanel } from '#ui/index.ts';
import { checkChanges } from '../settings/check-changes.ts';
import { isOverridden, type Shown } from '../settings/model-choice.ts';
import { goTo, leave, STEPS, type Step } from './progress.ts';

export interface StepProps {
  shown: Shown;
}

interface FrameProps {
  step: Step;
  title: string;
  about: string;
  children: ReactNode;
}

export function StepFrame({ step, title, about, children }: FrameProps): ReactNode {
  return (
    <section className="stack start-step" aria-label={t('Getting started')}>
      <div>
        <p className="eyebrow">
          {t('Step {number} of {count}', { number: STEPS.indexOf(step) + 1, count: STEPS.length })}
        </p>
        <h2>{title}</h2>
        <p className="hint">{about}</p>
      </div>
      {children}
    </section>
  );
}

interface FormProps extends StepProps {
  step: Step;
  /** Saved on going on, but for those that the environment or a flag decides. */
  values?: Partial<Record<keyof Shown, string>>;
  children?: ReactNode;
}

/** A step's fields, and the buttons that lead away from it. */
export function StepForm({ step, shown, values = {}, children }: FormProps): ReactNode {
  const { client } = usePanel();
  const action = useAction();
  const [doubted, setDoubted] = useState('');
  const place = STEPS.indexOf(step);
  const [previous, next] = [STEPS[place - 1], STEPS[place + 1]];

  async function goOn(): Promise<undefined> {
    const open = Object.entries(values).filter(([name]) => !isOverridden(shown[name as keyof Shown]));
    // A value that equals the default is saved too: speakers and routines do not have this device's time zone.
    const changes = Object.fromEntries(open.map(([name, value]) => [name, value || null]));
    setDoubted('');
    const { doubt } = await checkChanges(client, changes);
    // A doubt holds the step up once, so that it is read.
    if (doubt && doubt !== doubted) return void setDoubted(doubt);
    if (Object.keys(changes).length > 0) await client.call('settings.save', { changes });
    if (next) goTo(next);
    else leave();
  }

  return (
    <Form className="stack" onSubmit={() => action.run(goOn)}>
      {children}
      {doubted && (
        <Notice tone="warning" role="alert">
          {doubted} {t('Choose Next to keep it anyway.')}
        </Notice>
      )}
      <Problem>{action.error}</Problem>
      <div className="row">
        {previous && <Button onClick={() => goTo(previous)}>{t('Back')}</Button>}
        <Button type="submit" className="primary">
          {next ? t('Next') : t('Finish')}
        </Button>
        {next && (
          <Button className="quiet" onClick={leave}>
            {t('Skip the setup')}
          </Button>
        )}
      </div>
    </Form>
  );
}
