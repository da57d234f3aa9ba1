// biome-ignore-all lint/suspicious/noArrayIndexKey: a trace never changes
import './inspector.css';
import type { ReactNode } from 'react';
import type { Trace } from '#protocol/index';
import { capitalised, Dialog, formatMs, Problem, type ShownTurn, useMedia, useQuery, Verbatim } from '#ui/index.ts';
import { Receipts } from '../chat/receipts.tsx';
import { waterfall } from './waterfall.ts';

const percent = (share: number): string => `${share * 100}%`;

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
          <span>{capitalised(stage)}</span>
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
      <ul className="row" aria-label="Shortlist">
        {shortlist.map((candidate) => (
          <li key={candidate.task} className={`tag ${candidate.task === task ? 'good' : ''}`}>
            {candidate.task} {candidate.score.toFixed(2)}
          </li>
        ))}
      </ul>
    </div>
  );
}

function Prompt({ task, instructions, messages, tools }: Trace['prompts'][number]): ReactNode {
  return (
    <details>
      <summary>
        The exact prompt for <strong>{task}</strong>
      </summary>
      {[{ role: 'system', content: instructions }, ...messages].map(({ role, content }, index) => (
        <div key={index} className="message">
          <h4>{capitalised(role)}</h4>
          <Verbatim>{content}</Verbatim>
        </div>
      ))}
      <p className="hint">Tools: {tools.join(', ') || 'none'}</p>
    </details>
  );
}

function Tokens({ modelCalls }: Pick<Trace, 'modelCalls'>): ReactNode {
  return (
    <table>
      <thead>
        <tr>
          <th>Call</th>
          <th>Model</th>
          <th className="right">In</th>
          <th className="right">Out</th>
        </tr>
      </thead>
      <tbody>
        {modelCalls.map(({ purpose, model, inputTokens, outputTokens }, index) => (
          <tr key={index}>
            <td>{purpose}</td>
            <td>{model}</td>
            <td className="right">{inputTokens?.toLocaleString() ?? '–'}</td>
            <td className="right">{outputTokens?.toLocaleString() ?? '–'}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function TraceView({ turn }: { turn: ShownTurn }): ReactNode {
  const { data, error } = useQuery('turn.trace', { turnId: turn.turnId });
  if (!data) return <Problem>{error}</Problem>;
  if (!data.trace) return <p className="hint">No trace is stored for this turn.</p>;
  const { stages, selections, recalled, prompts, verdicts, modelCalls } = data.trace;
  const { firstTextMs, totalMs } = turn.timings ?? {};
  const noModel = modelCalls.length === 0 && 'No language model was called.';
  const figures = {
    'First words': firstTextMs === undefined ? '–' : formatMs(firstTextMs),
    'Whole turn': totalMs === undefined ? '–' : formatMs(totalMs),
    'Model calls': modelCalls.length,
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
      <Part title="Stages">
        <Stages stages={stages} />
      </Part>
      <Part title="Why this task" none={selections.length === 0 && 'No task was chosen.'}>
        {selections.map((selection, index) => (
          <Selection key={index} {...selection} />
        ))}
      </Part>
      <Part title="Recalled" none={recalled.length === 0 && 'Nothing was recalled.'}>
        {recalled.map(({ kind, text }, index) => (
          <p key={index}>
            <span className="tag">{kind}</span> {text}
          </p>
        ))}
      </Part>
      <Part title="Prompt and tokens" none={noModel}>
        {prompts.map((prompt, index) => (
          <Prompt key={index} {...prompt} />
        ))}
        <Tokens modelCalls={modelCalls} />
      </Part>
      <Part title="Receipts" none={turn.receipts.length === 0 && 'No tool was called.'}>
        <Receipts receipts={turn.receipts} open />
      </Part>
      <Part title="Checks" none={verdicts.length === 0 && 'The result was not checked.'}>
        {verdicts.map(({ by, passed, reason }, index) => (
          <p key={index}>
            <span className={`tag ${passed ? 'good' : 'bad'}`}>
              {passed ? 'Passed' : 'Failed'} by {by}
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
    <Dialog key={turn.turnId} title="Inspector" className="sheet" modal={!fitsBeside} onClose={onClose}>
      <div className="stack inspector">
        <p className="inspected" dir="auto">
          {turn.transcript}
        </p>
        <TraceView turn={turn} />
      </div>
    </Dialog>
  );
}
