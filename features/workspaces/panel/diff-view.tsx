import { type ReactNode, useState } from 'react';
import type { FileDiff } from '../protocol.ts';
import { hunkHeading } from '../wording.ts';
import './workspaces.css';
import { phrase, t } from '#ui/index.ts';

/** Files stay folded once this many lines are open, so that a large proposal opens at once. */
const OPEN_LINES = 1500;
const TONES = { added: 'good', changed: '', deleted: 'bad' };

const KINDS = { added: phrase('added'), changed: phrase('changed'), deleted: phrase('deleted') };

function Hunk({ hunk }: { hunk: FileDiff['hunks'][number] }): ReactNode {
  let [before, after] = [hunk.oldStart, hunk.newStart];
  const rows = hunk.lines.map((line, key) => {
    const mark = line.charAt(0);
    return {
      key,
      mark,
      text: line.slice(1),
      before: ' -'.includes(mark) && before++,
      after: ' +'.includes(mark) && after++,
    };
  });
  return (
    <>
      <div className="diff-heading">{hunkHeading(hunk)}</div>
      {rows.map(({ key, mark, text, before, after }) => (
        <div key={key} className="diff-line" data-mark={mark}>
          <span aria-hidden>{before}</span>
          <span aria-hidden>{after}</span>
          <span>{mark}</span>
          <code>{text}</code>
        </div>
      ))}
    </>
  );
}

function FileView({ file, startsOpen }: { file: FileDiff; startsOpen: boolean }): ReactNode {
  const [open, setOpen] = useState(startsOpen);
  const { path, kind, note, hunks } = file;
  const count = (mark: string): number =>
    hunks.flatMap(({ lines }) => lines).filter((line) => line.startsWith(mark)).length;
  return (
    <details className="diff" open={open} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        <strong>{path}</strong> <span className={`tag ${TONES[kind]}`}>{t(KINDS[kind])}</span>{' '}
        <span className="hint">
          {[hunks.length > 0 && `+${count('+')} −${count('-')}`, note].filter(Boolean).join(' · ')}
        </span>
      </summary>
      {open && hunks.map((hunk) => <Hunk key={hunk.oldStart} hunk={hunk} />)}
    </details>
  );
}

export function DiffView({ diff }: { diff: FileDiff[] }): ReactNode {
  let lines = 0;
  return diff.map((file) => {
    lines += file.hunks.reduce((sum, hunk) => sum + hunk.lines.length, 0);
    return <FileView key={file.path} file={file} startsOpen={lines <= OPEN_LINES} />;
  });
}
