import { type ReactNode, useState } from 'react';
import { Problem, useQuery } from '#ui/index.ts';

function Listing({ folders }: { folders?: string[] }): ReactNode {
  const { data, error } = useQuery('evidence.skipped.list', { folders }, 'folders');
  if (!data) return error ? <Problem>{error}</Problem> : <p className="hint working">Reading the folders</p>;
  const { files, total, skipped } = data;
  return (
    <>
      <p className="hint">
        {files} searched, {total} skipped.{total > skipped.length && ` These are the first ${skipped.length}.`}
      </p>
      <ul className="entries">
        {skipped.map(({ root, path, cause }) => (
          <li key={`${root}/${path}`}>
            <code title={root}>{path}</code>
            <span className="tag">{cause}</span>
          </li>
        ))}
      </ul>
    </>
  );
}

/** Reads the folders only once it is opened. */
export function SkippedFiles({ folders }: { folders?: string[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <details className="card" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Skipped files</summary>
      {open && <Listing folders={folders} />}
    </details>
  );
}
