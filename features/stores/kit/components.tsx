import type { ReactNode } from 'react';
import { Icon } from '#ui/icon.tsx';

interface Parent {
  children?: ReactNode;
}

export function Stack({ tight, children }: Parent & { tight?: boolean }): ReactNode {
  return <div className={tight ? 'stack tight' : 'stack'}>{children}</div>;
}

/** `apart` pushes its children to the two ends. `fill` keeps them on one line, and gives the first the spare room. */
export function Row({ apart, fill, children }: Parent & { apart?: boolean; fill?: boolean }): ReactNode {
  return <div className={fill ? 'inline-form' : apart ? 'row apart' : 'row'}>{children}</div>;
}

export function Card({ title, actions, children }: Parent & { title?: string; actions?: ReactNode }): ReactNode {
  return (
    <section className="card stack tight">
      {(title || actions) && (
        <div className="row apart">
          {title && <h2>{title}</h2>}
          {actions}
        </div>
      )}
      {children}
    </section>
  );
}

export function List({ children }: Parent): ReactNode {
  return <ul className="entries">{children}</ul>;
}

interface ItemProps extends Parent {
  title: string;
  hint?: string;
  /** Goes before the title. The children go after it. */
  lead?: ReactNode;
  /** Goes under the line, such as a form that it unfolds. */
  below?: ReactNode;
  current?: boolean;
  onClick?(): void;
}

export function Item({ title, hint, lead, below, current, onClick, children }: ItemProps): ReactNode {
  const Text = onClick ? 'button' : 'div';
  return (
    <li className="item">
      {lead}
      <Text className="item-text" type={onClick && 'button'} aria-current={current} onClick={onClick}>
        <span dir="auto">{title}</span> {hint && <small dir="auto">{hint}</small>}
      </Text>
      {children}
      <div className="item-below stack tight">{below}</div>
    </li>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onValue(checked: boolean): void;
  /** Shown while it is not checked, such as a day's initial. */
  mark?: string;
}

export function Check({ label, checked, onValue, mark }: CheckProps): ReactNode {
  return (
    <label className="check" title={label}>
      <input type="checkbox" aria-label={label} checked={checked} onChange={() => onValue(!checked)} />
      <span aria-hidden="true">{checked ? <Icon name="check" /> : mark}</span>
    </label>
  );
}

export function Tag({ tone = 'plain', children }: Parent & { tone?: 'plain' | 'good' | 'warning' | 'bad' }): ReactNode {
  return <span className={`tag ${tone}`}>{children}</span>;
}

export function Hint({ children }: Parent): ReactNode {
  return <p className="hint">{children}</p>;
}

export function Empty({ children }: Parent): ReactNode {
  return <p className="empty">{children}</p>;
}

export function Stat({ label, value }: { label: string; value: ReactNode }): ReactNode {
  return (
    <p className="stat">
      <strong>{value}</strong> <small>{label}</small>
    </p>
  );
}
