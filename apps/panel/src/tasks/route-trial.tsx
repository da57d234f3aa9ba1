import { type ReactNode, useState } from 'react';
import { Button, Field, Form, Outcome, useAction, usePanel } from '#ui/index.ts';

export function RouteTrial(): ReactNode {
  const { client } = usePanel();
  const [text, setText] = useState('');
  const action = useAction();

  async function route(): Promise<string> {
    const { task, confident, shortlist } = await client.call('task.route', { text });
    if (confident) return `This goes to “${task}”.`;
    return `No task is clearly the closest, so the model would choose among: ${shortlist.join(', ')}.`;
  }

  return (
    <Form className="card stack tight" onSubmit={() => action.run(route)}>
      <div className="inline-form">
        <Field label="Try a sentence" placeholder="Wake me in ten minutes" required value={text} onValue={setText} />
        <Button type="submit">Find its task</Button>
      </div>
      <p className="hint">Shows which saved task would be chosen. Nothing runs.</p>
      <Outcome action={action} />
    </Form>
  );
}
