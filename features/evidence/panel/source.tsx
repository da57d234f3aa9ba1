import './evidence.css';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Button, Dialog, Icon, Notice, Problem, t, useQuery } from '#ui/index.ts';
import type { Place } from '../protocol.ts';
import { placeOf } from '../wording.ts';

/** A place as it was when `words` were read there. */
interface Cited {
  place: Place & { fileDigest: string };
  words: string;
}

function Source({ place, words }: Cited): ReactNode {
  const { root, path, startLine, endLine } = place;
  const { data, error } = useQuery('evidence.source.read', { root, path, startLine, endLine });
  const mark = useRef<HTMLElement>(null);
  useEffect(() => {
    if (data) mark.current?.scrollIntoView({ block: 'center' });
  }, [data]);
  if (!data) return error ? <Problem>{error}</Problem> : <p className="hint working">{t('Opening')}</p>;

  const changed = data.fileDigest !== place.fileDigest;
  const linesBefore = data.text.split('\n', Math.max(0, startLine - data.startLine));
  const at = data.text.indexOf(words, changed ? 0 : linesBefore.join('\n').length);
  return (
    <>
      {changed && (
        <Notice tone="warning">
          {at < 0
            ? t('The file has changed since. Those words are no longer in this part of it.')
            : t('The file has changed since.')}
        </Notice>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls */}
      <pre className="verbatim" tabIndex={0} dir="auto">
        {at < 0 ? data.text : data.text.slice(0, at)}
        {at >= 0 && <mark ref={mark}>{words}</mark>}
        {at >= 0 && data.text.slice(at + words.length)}
      </pre>
      <p className="hint">
        {t('Lines {startLine} to {endLine}, read just now.', { startLine: data.startLine, endLine: data.endLine })}
      </p>
    </>
  );
}

/** Names a place, and opens the file there. */
export function SourceButton(cited: Cited): ReactNode {
  const [open, setOpen] = useState(false);
  const name = placeOf(cited.place);
  return (
    <>
      <Button className="quiet small source-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon name="book" /> <span>{name}</span>
      </Button>
      {open && (
        <Dialog title={name} className="sheet" onClose={() => setOpen(false)}>
          <div className="source">
            <Source {...cited} />
          </div>
        </Dialog>
      )}
    </>
  );
}

/** A file's own words, as plain text. */
export function QuotationView(cited: Cited): ReactNode {
  return (
    <figure className="quotation">
      <blockquote dir="auto">{cited.words}</blockquote>
      <figcaption>
        <SourceButton {...cited} />
        <span className="hint">{t("The file's own words")}</span>
      </figcaption>
    </figure>
  );
}
