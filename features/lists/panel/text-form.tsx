import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Form, IconButton, t } from '#ui/index.ts';

const NOT_BLANK = { required: true, pattern: '.*\\S.*', dir: 'auto' };

interface AddProps {
  label: string;
  placeholder: string;
  button: string;
  /** How many rows stand above it. */
  rows?: number;
  /** Resolves with whether it was added. */
  onAdd(text: string): Promise<boolean>;
}

/** It empties at once, so that the next entry can be typed, and gives back one that was refused. */
export function AddForm({ label, placeholder, button, rows, onAdd }: AddProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  // Each new row pushes it down.
  useEffect(() => {
    if (rows && input.current?.form?.matches(':focus-within')) input.current.scrollIntoView({ block: 'nearest' });
  }, [rows]);
  const [text, setText] = useState('');
  async function add(): Promise<void> {
    setText('');
    if (!(await onAdd(text.trim()))) setText((typed) => typed || text);
  }
  return (
    <Form className="inline-form" onSubmit={add}>
      <input
        {...NOT_BLANK}
        ref={input}
        aria-label={label}
        placeholder={placeholder}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton icon="plus" label={button} type="submit" />
    </Form>
  );
}

interface EditProps {
  label: string;
  initial: string;
  /** Resolves with whether it was saved. */
  onSave(text: string): Promise<boolean>;
  onClose(): void;
}

const takeFocus = (input: HTMLInputElement | null): void => input?.focus();

export function EditForm({ label, initial, onSave, onClose }: EditProps): ReactNode {
  const [text, setText] = useState(initial);
  async function save(): Promise<void> {
    if (text.trim() === initial || (await onSave(text.trim()))) onClose();
  }
  return (
    <Form className="inline-form" onSubmit={save} onKeyDown={({ key }) => key === 'Escape' && onClose()}>
      <input
        {...NOT_BLANK}
        ref={takeFocus}
        aria-label={label}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <IconButton icon="check" label={t('Save')} type="submit" />
      <IconButton icon="close" label={t('Keep it as it was')} onClick={onClose} />
    </Form>
  );
}
