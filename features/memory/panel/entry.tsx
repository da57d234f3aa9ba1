import type { ReactNode } from 'react';
import { FORGOTTEN } from '#protocol/index';
import { capitalised, formatWhen } from '#ui/index.ts';
import type { MemoryNode } from '../protocol.ts';

type Shown = Pick<MemoryNode, 'id' | 'text' | 'at'> &
  Partial<Pick<MemoryNode, 'role' | 'session' | 'origin' | 'until' | 'pinned' | 'secret'>> & { kind: string };

const ORIGINS = {
  asked: 'You asked Sayso to keep this',
  drawn: 'You said this in passing',
  edited: 'You wrote this',
  imported: 'Imported',
};

export const textOf = ({ text, kind }: Shown): string => text || (kind === 'conversation' ? 'Untitled' : FORGOTTEN);

export function provenanceOf({ origin, role, kind }: Shown): string {
  if (origin) return ORIGINS[origin];
  return role ? (role === 'user' ? 'You said' : 'Sayso said') : capitalised(kind);
}

/** One row of a list, which opens the memory. */
export function Entry({ memory, label }: { memory: Shown; label?: string }): ReactNode {
  return (
    <li>
      <div>
        {label && <p className="eyebrow">{label}</p>}
        <a className="memory-text" dir="auto" href={`#/memory/${memory.id}`}>
          {textOf(memory)}
        </a>
        <p className="hint">
          {provenanceOf(memory)} · {formatWhen(memory.at)}
        </p>
      </div>
      {memory.until && <span className="tag">replaced</span>}
      {!memory.until && memory.pinned && <span className="tag good">pinned</span>}
      {!memory.until && memory.secret && memory.kind === 'fact' && <span className="tag">only when asked</span>}
      {memory.origin && !memory.until && memory.session === null && <span className="tag good">every session</span>}
    </li>
  );
}
