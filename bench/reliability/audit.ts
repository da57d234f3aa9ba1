import type { Client } from '#client/client';
import type { TurnResult } from '#protocol/turn';
import type { BenchContext } from '../figure.ts';
import { type Errand, type Errands, itemOf, type Lane } from './errands.ts';

const FINISH_MS = 120_000;
const PAGE = 50;

export interface Evidence {
  /** As the database has it at the end. */
  stored?: Pick<TurnResult, 'status' | 'reply' | 'error' | 'receipts'>;
  /** How often the MCP server was called for it. */
  notes: number;
  listed: boolean;
}

export type Verdict = 'completed' | 'explained' | 'lost' | 'repeated';

/** A request is lost if it vanished, never ended, ended without a word, or has a receipt that its effects do not bear out. */
export function verdictOn({ direct }: Pick<Errand, 'direct'>, { stored, notes, listed }: Evidence): Verdict {
  if (notes > 1) return 'repeated';
  if (!stored || stored.status === 'running') return 'lost';
  const succeeded = (name: string) =>
    stored.receipts.filter(({ tool, status }) => tool === name && status === 'succeeded');
  const adds = succeeded('list_add');
  // A list takes an item once, so a second addition shows only in its receipt.
  if (adds.length > 1 || adds.some(({ say }) => say.includes('already'))) return 'repeated';
  if (listed !== (adds.length === 1) || succeeded('notes__add').length > notes) return 'lost';
  if (stored.status === 'completed') return listed && (direct || notes === 1) ? 'completed' : 'lost';
  return stored.reply || stored.error?.message ? 'explained' : 'lost';
}

async function storedTurns(client: Client, conversationId?: string, before?: number): Promise<TurnResult[]> {
  const { turns, earlier } = await client.call('conversation.turns', { conversationId, before, limit: PAGE });
  return earlier ? [...(await storedTurns(client, conversationId, earlier)), ...turns] : turns;
}

/** Lets every request end, reads them all back, compares them with their effects, and reports the counts. */
export async function audit(
  { report, log }: BenchContext,
  { name, client, errands, lanes }: { name: string; client: Client; errands: Errands; lanes: Lane[] },
): Promise<void> {
  await Promise.allSettled(lanes.map((lane) => errands.finish(client, lane, AbortSignal.timeout(FINISH_MS))));
  const notes = errands.notes();
  const listed = new Set(
    (await client.call('list.all', {})).lists.flatMap(({ items }) => items.map(({ text }) => text)),
  );
  const counts = { requests: 0, completed: 0, explained: 0, lost: 0, repeated: 0, 'out-of-order': 0 };
  const reasons = new Map<string, number>();

  for (const lane of lanes) {
    const turns = new Map((await storedTurns(client, lane.conversationId)).map((turn) => [turn.turnId, turn]));
    let lastNote = -1;
    for (const errand of lane.errands.filter(({ acknowledged }) => acknowledged)) {
      const [item, stored] = [itemOf(errand.number), turns.get(errand.turnId)];
      const evidence = { stored, notes: notes.filter((note) => note === item).length, listed: listed.has(item) };
      const verdict = verdictOn(errand, evidence);
      counts.requests++;
      counts[verdict]++;
      if (evidence.notes > 0 && notes.indexOf(item) < lastNote) counts['out-of-order']++;
      lastNote = Math.max(lastNote, notes.indexOf(item));
      if (verdict === 'lost' || verdict === 'repeated') log(`${item} is ${verdict}: ${JSON.stringify(evidence)}`);
      if (verdict !== 'explained') continue;
      const reason = (stored?.error?.message ?? stored?.reply ?? '').replace(/parcel \w+|\d+/g, 'N');
      reasons.set(reason, (reasons.get(reason) ?? 0) + 1);
    }
  }
  for (const [reason, count] of reasons) log(`${name}, ${count} ended with: ${reason}`);
  for (const [what, ours] of Object.entries(counts)) report({ name: `${name}-${what}`, unit: 'requests', ours });
}
