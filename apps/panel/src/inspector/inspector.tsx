// biome-ignore-all lint/suspicious/noArrayIndexKey: a trace never changes
import './inspector.css';
import type { ReactNode } from 'react';
import type { Stage, Trace } from '#protocol/index';
import {
  capitalised,
  Dialog,
  formatMs,
  formatNumber,
  locale,
  Problem,
  phrase,
  rich,
  type ShownTurn,
  t,
  useMedia,
  useQuery,
  Verbatim,
} from '#ui/index.ts';
import { Receipts } from '../chat/receipts.tsx';
import { waterfall } from './waterfall.ts';

const percent = (share: number): string => `${share * 100}%`;

const STAGES: Record<Stage, string> = {
  transcribe: phrase('Transcribe'),
  accept: phrase('Accept'),
  select: phrase('Select'),
  retrieve: phrase('Retrieve'),
  compose: phrase('Compose'),
  execute: phrase('Execute'),
  complete: phrase('Complete'),
  resolve: phrase('Resolve'),
};

function Part({ title, none, children }: { title: string; none?: string | false; children: ReactNode }): ReactNode {
  return (
    <section className="stack">
      <h3 className="eyebrow">{title}</h3>
      {none ? <p className="hint">{none}</p> : children}
    </section>
  );
}

function Stages({ stages }: Pick<Trace, 'stages'>): ReactNode {
  return (
    <ol className="waterfall">
      {waterfall(stages).map(({ stage, ms, left, width }, index) => (
        <li key={index}>
          <span>{t(STAGES[stage])}</span>
          <span className="track">
            <i style={{ left: percent(left), width: percent(width) }} />
          </span>
          <span>{formatMs(ms)}</span>
        </li>
      ))}
    </ol>
  );
}

function Selection({ task, reason, shortlist }: Trace['selections'][number]): ReactNode {
  return (
    <div className="stack tight">
      <p>
        <a href={`#/tasks/${encodeURIComponent(task)}`}>{task}</a>: {reason}
      </p>
      <ul className="row" aria-label={t('Shortlist')}>
        {shortlist.map((candidate) => (
          <li key={candidate.task} className={`tag ${candidate.task === task ? 'good' : ''}`}>
            {candidate.task} {formatNumber(candidate.score, 2)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Prompt({ task, instructions, messages, tools }: Trace['prompts'][number]): ReactNode {
  return (
    <details>
      <summary>{rich('The exact prompt for <strong>{task}</strong>', { task })}</summary>
      {[{ role: 'system', content: instructions }, ...messages].map(({ role, content }, index) => (
        <div key={index} className="message">
          <h4>{capitalised(role)}</h4>
          <Verbatim>{content}</Verbatim>
        </div>
      ))}
      <p className="hint">{t('Tools: {tools}', { tools: tools.join(', ') || t('none') })}</p>
    </details>
  );
}

function Tokens({ modelCalls }: Pick<Trace, 'modelCalls'>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>{t('Call')}</th>
          <th>{t('Model')}</th>
          <th className="right">{t('tokens|In')}</th>
          <th className="right">{t('tokens|Out')}</th>
        </tr>
      </thead>
      <tbody>
        {modelCalls.map(({ purpose, model, inputTokens, outputTokens }, index) => (
          <tr key={index}>
            <td>{purpose}</td>
            <td>{model}</td>
            <td className="right">{inputTokens?.toLocaleString(locale()) ?? '–'}</td>
            <td className="right">{outputTokens?.toLocaleString(locale()) ?? '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TraceView({ turn }: { turn: ShownTurn }): ReactNode {
  const { data, error } = useQuery('turn.trace', { turnId: turn.turnId });
  if (!data) return <Problem>{error}</Problem>;
  if (!data.trace) return <p className="hint">{t('No trace is stored for this turn.')}</p>;
  const { stages, selections, recalled, prompts, verdicts, modelCalls } = data.trace;
  const { firstTextMs, totalMs } = turn.timings ?? {};
  const noModel = modelCalls.length === 0 && t('No language model was called.');
  const figures = {
    [t('First words')]: firstTextMs === undefined ? '–' : formatMs(firstTextMs),
    [t('Whole turn')]: totalMs === undefined ? '–' : formatMs(totalMs),
    [t('Model calls')]: modelCalls.length,
  };
  return (
    <>
      <dl className="figures">
        {Object.entries(figures).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <Part title={t('Stages')}>
        <Stages stages={stages} />
      </Part>
      <Part title={t('Why this task')} none={selections.length === 0 && t('No task was chosen.')}>
        {selections.map((selection, index) => (
          <Selection key={index} {...selection} />
        ))}
      </Part>
      <Part title={t('Recalled')} none={recalled.length === 0 && t('Nothing was recalled.')}>
        {recalled.map(({ kind, text }, index) => (
          <p key={index}>
            <span className="tag">{kind}</span> {text}
          </p>
        ))}
      </Part>
      <Part title={t('Prompt and tokens')} none={noModel}>
        {prompts.map((prompt, index) => (
          <Prompt key={index} {...prompt} />
        ))}
        <Tokens modelCalls={modelCalls} />
      </Part>
      <Part title={t('Receipts')} none={turn.receipts.length === 0 && t('No tool was called.')}>
        <Receipts receipts={turn.receipts} open />
      </Part>
      <Part title={t('Checks')} none={verdicts.length === 0 && t('The result was not checked.')}>
        {verdicts.map(({ by, passed, reason }, index) => (
          <p key={index}>
            <span className={`tag ${passed ? 'good' : 'bad'}`}>
              {passed ? t('Passed by {by}', { by }) : t('Failed by {by}', { by })}
            </span>{' '}
            {reason}
          </p>
        ))}
      </Part>
    </>
  );
}

export function Inspector({ turn, onClose }: { turn: ShownTurn; onClose(): void }): ReactNode {
  const fitsBeside = useMedia('(min-width: 75rem)');
  return (
    <Dialog key={turn.turnId} title={t('Inspector')} className="sheet" modal={!fitsBeside} onClose={onClose}>
      <div className="stack inspector">
        <p className="inspected" dir="auto">
          {turn.transcript}
        </p>
        <TraceView turn={turn} />
      </div>
    </Dialog>
  );
}
