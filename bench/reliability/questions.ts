import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const GENERAL_INTENTS = /^(qa_factoid|qa_definition|general_|cooking_|recommendation_)/;

/** SLURP's requests that want an answer and no action. */
export function generalQuestions(data: string): string[] {
  const lines = readFileSync(join(data, 'routing/slurp.jsonl'), 'utf8').trim().split('\n');
  const rows: { intent: string; text: string }[] = lines.map((line) => JSON.parse(line));
  return rows.filter(({ intent }) => GENERAL_INTENTS.test(intent)).map(({ text }) => text);
}
