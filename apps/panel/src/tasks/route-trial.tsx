import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Outcome, t, useAction, usePanel } from '#ui/index.ts';

export function RouteTrial(): ReactNode {
  const { client } = usePanel();
  const [text, setText] = useState('');
  const action = useAction();

  async function route(): Promise<string> {
    const { task, confident, shortlist } = await client.call('task.route', { text });
    if (confident) return t('This goes to “{task}”.', { task });
    return t('No task is clearly the closest, so the model would choose among: {tasks}.', {
      tasks: shortlist.join(', '),
    });
  }

  return (
    <Form className="card stack tight" onSubmit={() => action.run(route)}>
      <div className="inline-form">
        <Field
          label={t('Try a sentence')}
          placeholder={t('Wake me in ten minutes')}
          required
          value={text}
          onValue={setText}
        />
        <Button type="submit">{t('Find its task')}</Button>
      </div>
      <p className="hint">{t('Shows which saved task would be chosen. Nothing runs.')}</p>
      <Outcome action={action} />
    </Form>
  );
}
