import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';

/** A line of `sayso memory import`. */
export interface Line {
  id: string;
  conversation: string;
  role: 'user' | 'assistant';
  text: string;
  at: string;
}

export interface Question {
  id: string;
  type: string;
  text: string;
  at: Date;
  messages: Line[];
  evidence: string[];
  /** Every third question of each type is left out when weights are chosen. */
  heldOut: boolean;
}

interface Row {
  question_id: string;
  question_type: string;
  question: string;
  question_date: string;
  haystack_dates: string[];
  haystack_sessions: { role: Line['role']; content: string; has_answer?: boolean }[][];
}

const dateOf = (text: string): Date => new Date(`${text.replaceAll('/', '-').replace(/ \(\w+\) /, 'T')}Z`);

/** Ids are positions, because the data's own ids give the evidence away. */
function questionOf(row: Row, index: number): Question {
  const evidence: string[] = [];
  const messages = row.haystack_sessions.flatMap((session, s) =>
    session.map(({ role, content, has_answer }, m): Line => {
      const id = `${s}:${m}`;
      if (has_answer) evidence.push(id);
      const at = dateOf(row.haystack_dates[s] as string).toISOString();
      return { id, conversation: `${s}`, role, text: content, at };
    }),
  );
  const { question_id: id, question_type: type, question: text } = row;
  return { id, type, text, at: dateOf(row.question_date), messages, evidence, heldOut: index % 3 === 2 };
}

export function readQuestions(data: string): Question[] {
  const folder = join(data, 'memory');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.jsonl.gz'))
    .flatMap((file) =>
      gunzipSync(readFileSync(join(folder, file)))
        .toString()
        .trim()
        .split('\n')
        .map((line, index) => questionOf(JSON.parse(line), index)),
    );
}
