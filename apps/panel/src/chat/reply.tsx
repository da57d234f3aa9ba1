import { createElement, type ReactNode } from 'react';
import { type ShownTurn, t } from '#ui/index.ts';
import { Literal, Markdown } from '../markdown/markdown.tsx';
import { cutAtHeard, type Passage, passagesOf } from '../markdown/passages.ts';

const drawn = (passages: Passage[]): ReactNode =>
  passages.map(({ text, literal }, key) => createElement(literal ? Literal : Markdown, { key, text }));

export function Reply({ turn }: { turn: ShownTurn }): ReactNode {
  const [heard, unheard] = cutAtHeard(passagesOf(turn), turn.heard ?? turn.reply.length);
  return (
    <>
      {drawn(heard)}
      {unheard.length > 0 && (
        <div className="unheard">
          <p className="eyebrow">{t('Interrupted · not heard')}</p>
          {drawn(unheard)}
        </div>
      )}
    </>
  );
}
