import { type ReactNode, useState } from 'react';
import { Button, Field, Form, phrase, t, usePanel } from '#ui/index.ts';
import type { Reminder } from '../protocol.ts';

const EXAMPLES = phrase('Such as “Friday at 9 am”, “in 20 minutes” or “every weekday at 7 am”.');

export function NewReminder(): ReactNode {
  const { chat } = usePanel();
  const [text, setText] = useState('');
  const [when, setWhen] = useState('');
  async function add(): Promise<void> {
    if (!(await chat.press(t('Add a reminder'), { tool: 'reminder_set', arguments: { text, when } }))) return;
    setText((typed) => (typed === text ? '' : typed));
    setWhen((typed) => (typed === when ? '' : typed));
  }
  return (
    <Form className="card stack" aria-label={t('New reminder')} onSubmit={add}>
      <div className="fields">
        <Field label={t('Remind me to')} required dir="auto" value={text} onValue={setText} />
        <Field label={t('When')} required hint={t(EXAMPLES)} value={when} onValue={setWhen} />
      </div>
      <div className="row">
        <Button type="submit" className="primary">
          {t('Add')}
        </Button>
      </div>
    </Form>
  );
}

/** A routine keeps its request, since its tools were granted for those words. */
export function EditReminder({ reminder, onClose }: { reminder: Reminder; onClose(): void }): ReactNode {
  const { chat } = usePanel();
  const [text, setText] = useState(reminder.text);
  const [when, setWhen] = useState('');
  async function save(): Promise<void> {
    const changes = { ...(text.trim() !== reminder.text && { text }), ...(when.trim() && { when }) };
    const call = { tool: 'reminder_change', arguments: { chosen: [{ id: reminder.id }], ...changes } };
    if (Object.keys(changes).length === 0 || (await chat.press(t('Change a reminder'), call))) onClose();
  }
  return (
    <Form
      className="stack"
      style={{ flex: 1 }}
      aria-label={t('Edit {name}', { name: reminder.text || reminder.when })}
      onSubmit={save}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="fields">
        <Field
          label={t('Subject')}
          required={reminder.text !== ''}
          disabled={reminder.kind === 'routine'}
          dir="auto"
          value={text}
          onValue={setText}
        />
        <Field
          label={t('New time')}
          autoFocus
          hint={t('Leave it empty to keep {when}.', { when: reminder.when })}
          value={when}
          onValue={setWhen}
        />
      </div>
      <div className="row">
        <Button type="submit" className="primary">
          {t('Save')}
        </Button>
        <Button onClick={onClose}>{t('Keep it as it was')}</Button>
      </div>
    </Form>
  );
}
