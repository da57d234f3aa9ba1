import assert from 'node:assert/strict';
import fc from 'fast-check';
import { sql } from 'kysely';
import type { ToolCall } from '#agent/index';
import type { Db } from '#db/database';
import type { Host } from '#host/host';
import type { EffectiveSettings, Receipt } from '#protocol/index';
import { install, storeFiles } from '../../../bench/stores/bare.ts';

/** What records the conversation, and rightly grows with every turn. Every other table is compared, declared or not. */
const HISTORY =
  `sessions conversations turns messages traces attempts steps receipts receipt_texts task_revisions hosts usage
  undo_records undo_marks memory_nodes memory_pending memory_vectors memory_unread memory_stale memory_notices`.split(
    /\s+/,
  );
/** A reminder that comes back is queued afresh, a Store's stamp only ever grows, and facts are sorted later. */
const FRESH: Record<string, string[]> = {
  facts: ['topic', 'may_be_wish', 'unsettled', 'newer_than'],
  reminders: ['occurrence', 'queued'],
  stores: ['stamp', 'bytes'],
};

const SHELF = `functions: {
  put: action({ description: 'Put', input: { key: s.string(), value: s.string() },
    run({ key, value }, { data }) { data.set(key, value); data.set('last', key); return 'Put.'; } }),
  drop: action({ description: 'Drop', input: { key: s.string() },
    run({ key }, { data }) { data.delete(key); return 'Dropped.'; } }),
}`;
const PANEL = { 'panel.tsx': 'export default function Panel() { return <p>Shelf</p>; }' };

export async function installShelves({ stores }: Host): Promise<void> {
  for (const name of ['shelf', 'rack']) await install(stores, name, storeFiles(SHELF, {}, PANEL));
}

const one = fc.constantFrom;
const calling = (tool: string, input: Record<string, fc.Arbitrary<unknown>>): fc.Arbitrary<ToolCall> =>
  fc.record({ tool: fc.constant(tool), arguments: fc.record(input, { noNullPrototype: true }) });

const [list, name, store] = [one('shopping', 'camping'), one('pasta', 'eggs'), one('shelf', 'rack')];
const items = fc.shuffledSubarray(['milk', 'rye bread', 'Käse', `5" nails`, "O'Hara's \\ tea", '牛乳'], {
  minLength: 1,
});
const seconds = one(3600, 7200);
const [subject, key] = [one('call the bank', 'water the fern'), one('a', 'b', 'ü')];
const when = one('in 72 hours', 'in 2 weeks at 9 am', 'every 3 weeks at 8 am', 'every 2 months at 6 pm');
const fact = one(
  'I live in Lyon',
  'I live in Graz',
  'my sister is called Anna',
  'Anna likes plums',
  'always answer briefly',
);

/** In each, the first makes what the others act on, and is drawn more often. */
const KINDS: fc.Arbitrary<ToolCall>[][] = [
  [
    calling('list_add', { list, items }),
    calling('list_remove', { list, items }),
    ...['list_clear', 'list_create', 'list_delete'].map((tool) => calling(tool, { list })),
  ],
  [
    ...['timer_start', 'timer_extend'].map((tool) => calling(tool, { name, seconds })),
    calling('timer_shorten', { name, seconds: one(60) }),
    ...['timer_pause', 'timer_resume', 'timer_cancel'].map((tool) => calling(tool, { name })),
  ],
  [
    calling('reminder_set', { text: subject, when }),
    calling('reminder_change', { which: subject, when }),
    calling('reminder_change', { which: subject, text: subject }),
    calling('reminder_cancel', { which: fc.oneof(subject, one('all')) }),
  ],
  [calling('memory_save', { fact }), calling('memory_save', { fact, replaces: fact })],
  [calling('shelf__put', { key, value: one('1', '2', '"') }), calling('shelf__drop', { key })],
  [
    calling('panel_open', { store, size: one('normal', 'large'), position: one(1, 2) }),
    calling('panel_close', { store }),
  ],
];

/** Calls of one or two kinds, so that they often touch the same rows. Each comes with a number for choosing among them. */
export const sequences: fc.Arbitrary<[ToolCall, number][]> = fc
  .subarray(KINDS, { minLength: 1, maxLength: 2 })
  .map((kinds) => kinds.flatMap((calls) => calls.map((arbitrary, place) => ({ arbitrary, weight: place ? 1 : 2 }))))
  .chain((calls) => fc.array(fc.tuple(fc.oneof(...calls), fc.nat()), { minLength: 3, maxLength: 10, size: 'max' }));

/** Every row, as text. What derives from rows is there too: the index of facts, and any error in a Store's size. */
export async function stateOf(db: Db): Promise<string[]> {
  const { rows: tables } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema() and tablename <> all (${HISTORY}::name[])`.execute(db);
  const selects = tables.map(
    ({ name }) => sql`select ${name} || ' ' || (to_jsonb(t) - ${FRESH[name] ?? []}::text[]) from ${sql.id(name)} t`,
  );
  const { rows } = await sql<{ line: string }>`
    select concat('index ', id, scope, at, words) as line from memory_nodes where source = 'fact'
    union all select concat('size ', name, bytes - (
      select coalesce(sum(octet_length(key) + octet_length(value)), 0) from store_data where store = name)) from stores
    union all ${sql.join(selects, sql` union all `)}`.execute(db);
  return rows.map(({ line }) => line).sort();
}

export interface Tally {
  changes: number;
  /** Undos in reverse order, and undos of those, after each of which the whole state was compared. */
  exact: number;
  /** Undos out of order that went through, and those that were refused. */
  merged: number;
  refused: number;
  tools: Set<string>;
}

const without = (lines: string[], others: string[]): string[] => lines.filter((line) => !others.includes(line));

/** An item of a deleted list comes back into the list that has that name now. */
const unlisted = (lines: string[]): string[] => lines.map((line) => line.replace(/"list_id": "[^"]*"/, ''));

/** Makes the changes, undoes and redoes them all, undoes one out of order, and ends where it began. Throws if a state is wrong. */
export async function checkSequence(
  { host, settings, tally }: { host: Host; settings: EffectiveSettings; tally: Tally },
  sequence: [ToolCall, number][],
): Promise<void> {
  async function press(call: ToolCall): Promise<Receipt> {
    // A fact has to be in the user's words.
    const text = `Remember: ${call.arguments.fact ?? 'nothing'}`;
    const { turnId } = await host.turns.submit({ text, call }, { ...settings, learnFacts: 'off' });
    const { receipts, error } = await host.turns.wait(turnId);
    return receipts[0] ?? assert.fail(error?.message);
  }
  const undo = ({ id }: Receipt): Promise<Receipt> => press({ tool: 'undo', arguments: { id } });

  type Step = { receipt: Receipt; before: string[]; after: string[] };
  async function unwind(steps: Step[]): Promise<Step[]> {
    const undos: Step[] = [];
    for (const { receipt, before, after } of steps.toReversed()) {
      const undone = await undo(receipt);
      assert.equal(undone.status, 'succeeded', `${receipt.tool}: ${undone.say}`);
      assert.deepEqual(await stateOf(host.db), before);
      undos.push({ receipt: undone, before: after, after: before });
      tally.exact++;
    }
    return undos;
  }

  const steps: Step[] = [];
  let state = await stateOf(host.db);
  for (const [call] of sequence) {
    const step = { before: state, receipt: await press(call), after: await stateOf(host.db) };
    if (step.after.join() !== state.join()) steps.push(step);
    state = step.after;
  }
  tally.changes += steps.length;
  for (const { receipt } of steps) tally.tools.add(receipt.tool);
  await unwind(await unwind(steps));

  for (const [, number] of steps.length > 1 ? sequence.slice(0, 2) : []) {
    const { receipt, before, after } = steps[number % (steps.length - 1)] as Step;
    const undone = await undo(receipt);
    const now = await stateOf(host.db);
    // It may take away only rows that the change made, and bring only rows that the change took away.
    const isOwn = undone.status === 'succeeded';
    assert.deepEqual(without(without(state, now), isOwn ? without(after, before) : []), []);
    assert.deepEqual(without(unlisted(without(now, state)), isOwn ? unlisted(without(before, after)) : []), []);
    if (isOwn) await unwind([{ receipt: undone, before: state, after: now }]);
    tally[isOwn ? 'merged' : 'refused']++;
  }
  await unwind(steps);
}

export const newTally = (): Tally => ({ changes: 0, exact: 0, merged: 0, refused: 0, tools: new Set() });
