import { type ComponentProps, createElement, type ReactNode, useId } from 'react';
import { Icon, type IconName } from './icon.tsx';

const MOST_ROWS = 12;

export function Button({ className = '', ...rest }: ComponentProps<'button'>): ReactNode {
  return <button type="button" className={`button ${className}`} {...rest} />;
}

export function IconButton(props: ComponentProps<'button'> & { icon: IconName; label: string }): ReactNode {
  const { icon, label, className = '', ...rest } = props;
  return (
    <Button className={`square quiet ${className}`} aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}

interface NoticeProps {
  tone?: 'plain' | 'good' | 'warning' | 'bad';
  role?: 'alert';
  actions?: ReactNode;
  children: ReactNode;
}

export function Notice({ tone = 'plain', role, actions, children }: NoticeProps): ReactNode {
  return (
    <div className={`notice ${tone}`}>
      <Icon name={tone === 'good' ? 'check' : 'alert'} />
      <p role={role}>{children}</p>
      {actions && <div className="row">{actions}</div>}
    </div>
  );
}

/** For a name that does not exist, the host gives the command that lists them. A page shows them itself. */
const LISTED_BY = / `sayso [^`]+` (?:lists|shows) them\.$/;

/** A message from the host, which puts commands between backticks. */
export function Sentence({ text }: { text: string }): ReactNode {
  return text
    .replace(LISTED_BY, '')
    .split(/`([^`]+)`/)
    .map((part, key) => (key % 2 ? createElement('code', { key }, part) : part));
}

export function Problem({ children, actions }: { children?: string; actions?: ReactNode }): ReactNode {
  if (!children) return null;
  return (
    <Notice tone="bad" role="alert" actions={actions}>
      <Sentence text={children} />
    </Notice>
  );
}

/** How an action went. The status region is always there, because screen readers miss one that arrives filled. */
export function Outcome({ action }: { action: { error?: string; done?: string } }): ReactNode {
  return (
    <>
      <Problem>{action.error}</Problem>
      <div role="status" className="outcome">
        {action.done && <Notice tone="good">{action.done}</Notice>}
      </div>
    </>
  );
}

type FieldProps = ComponentProps<'input'> & {
  label: string;
  hint?: ReactNode;
  /** Values and their labels, which make the field a menu. */
  choices?: Record<string, string>;
  /** Makes the field at least this many lines high. */
  lines?: number;
  onValue(value: string): void;
};

/** A menu that lacks its value would show its first choice instead. */
const withValue = (choices: Record<string, string>, value: string): Record<string, string> =>
  Object.hasOwn(choices, value) ? choices : { [value]: value, ...choices };

export function Field({ label, hint, choices, lines, onValue, ...input }: FieldProps): ReactNode {
  const id = useId();
  const rows = lines && Math.min(MOST_ROWS, Math.max(lines, String(input.value).split('\n').length));
  const shared = {
    id,
    'aria-describedby': hint ? `${id}hint` : undefined,
    onChange: ({ target }: { target: { value: string } }) => onValue(target.value),
  };
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {choices ? (
        <select {...shared} value={input.value} disabled={input.disabled}>
          {Object.entries(withValue(choices, String(input.value ?? ''))).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      ) : lines ? (
        <textarea autoCapitalize="none" spellCheck={false} rows={rows} {...shared} value={input.value} />
      ) : (
        <input autoComplete="off" autoCapitalize="none" spellCheck={false} {...shared} {...input} />
      )}
      {hint && <small id={`${id}hint`}>{hint}</small>}
    </div>
  );
}

interface ChoiceProps<Value extends string> {
  label: string;
  value: Value;
  choices: Record<Value, string>;
  onValue(value: NoInfer<Value>): void;
}

/** Radio buttons, drawn as one row. */
export function Choice<Value extends string>({ label, value, choices, onValue }: ChoiceProps<Value>): ReactNode {
  const name = useId();
  return (
    <div role="radiogroup" aria-label={label} className="choice">
      {(Object.keys(choices) as Value[]).map((choice) => (
        <label key={choice}>
          <input type="radio" name={name} checked={choice === value} onChange={() => onValue(choice)} />
          {choices[choice]}
        </label>
      ))}
    </div>
  );
}

export function Form({
  onSubmit,
  ...rest
}: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSubmit(): void }): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit();
      }}
    />
  );
}

/** Text shown exactly. It takes the focus, so that the keyboard can scroll it. */
export function Verbatim({ children }: { children: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
    <pre className="verbatim" tabIndex={0}>
      {children}
    </pre>
  );
}
