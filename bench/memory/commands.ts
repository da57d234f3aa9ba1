import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** A spread of CLINC150's assistant commands, which have nothing to do with the chats but by chance. */
export function unrelatedRequests(data: string): string[] {
  const rows = readFileSync(join(data, 'routing/clinc150.jsonl'), 'utf8').trim().split('\n');
  return rows.filter((_, i) => i % 41 === 0).map((row) => JSON.parse(row).text);
}
