import type { ReactNode } from 'react';
import { FORGOTTEN } from '#protocol/index';
import { capitalised, formatWhen, phrase, t, translated } from '#ui/index.ts';
import type { MemoryNode } from '../protocol.ts';

type Shown = Pick<MemoryNode, 'id' | 'text' | 'at'> &
  Partial<Pick<MemoryNode, 'role' | 'session' | 'origin' | 'until' | 'pinned' | 'secret'>> & { kind: string };

const ORIGINS = {
  asked: phrase('You asked Sayso to keep this'),
  drawn: phrase('You said this in passing'),
  edited: phrase('You wrote this'),
  imported: phrase('Imported'),
};

const KINDS: Record<string, string> = {
  fact: phrase('Fact'),
  preference: phrase('Preference'),
  person: phrase('Person'),
  thing: phrase('Thing'),
  message: phrase('Message'),
  conversation: phrase('Conversation'),
  task: phrase('Task'),
  instruction: phrase('Instruction'),
  receipt: phrase('Receipt'),
  checkpoint: phrase('Checkpoint'),
};

export const textOf = ({ text, kind }: Shown): string => text || (kind === 'conversation' ? t('Untitled') : FORGOTTEN);

export function provenanceOf({ origin, role, kind }: Shown): string {
  if (origin) return t(ORIGINS[origin]);
  return role ? (role === 'user' ? t('You said') : t('Sayso said')) : (translated(KINDS)[kind] ?? capitalised(kind));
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
      {memory.until && <span className="tag">{t('replaced')}</span>}
      {!memory.until && memory.pinned && <span className="tag good">{t('pinned')}</span>}
      {!memory.until && memory.secret && memory.kind === 'fact' && <span className="tag">{t('only when asked')}</span>}
      {memory.origin && !memory.until && memory.session === null && (
        <span className="tag good">{t('every session')}</span>
      )}
    </li>
  );
}
