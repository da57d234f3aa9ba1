import { randomUUID } from 'node:crypto';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { z } from 'zod';
import { refuse, SaysoError } from '#protocol/errors';
import { deferred } from '#runtime/promises';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { recordAttempt } from '../conversations/attempts.ts';
import { takeTurns } from '../conversations/hosts.ts';
import { holdLease } from '../conversations/lease.ts';
import { readTurns } from '../conversations/results.ts';
import { acceptTurn } from '../conversations/turns.ts';
import { importTask } from '../tasks/revisions.ts';
import { builtinTool } from '../tools/tool.ts';
import { fingerprint } from './fingerprint.ts';
import { createGate } from './gate.ts';

describe.each(databaseKinds)('the gate on the %s database', (kind) => {
  let db;
  beforeAll(async () => {
    db = await testDatabase(kind);
    await importTask(db, { name: 'test', digest: 'test' });
  });

  async function turn(run = async () => ({ say: 'Done.', outside: false }), fields = {}) {
    const [turnId, hostId, effects] = [randomUUID(), randomUUID(), []];
    const place = await testConversation(db);
    await acceptTurn(db, { turnId, hostId, place, text: 'go' });
    const lease = { turnId, epoch: 1 };
    const gate = createGate({
      db,
      scope: { ...place, turnId, timeZone: 'UTC', request: 'go', language: 'en' },
      signal: new AbortController().signal,
      allow: fields.allow ?? [],
      approvalMs: 60_000,
      holdLease: (tx) => holdLease(tx, lease),
      onReceipt() {},
    });
    const tool = {
      kind: 'external',
      name: `act_${turnId}`,
      effect: 'change',
      input: z.object({ n: z.number() }),
      async run(input, context) {
        effects.push(input.n);
        return run(input, context);
      },
      ...fields,
    };
    const tools = [tool];
    let number = 0;
    async function attempt() {
      const id = randomUUID();
      await recordAttempt(db, lease, { id, number: ++number, task: 'test', revision: 1 });
      const opened = gate.openAttempt({ id, tools, stored: async () => {} });
      const call = (n, step = 0, callId = randomUUID()) =>
        opened.call({ tool: tool.name, arguments: { n }, step, callId });
      return { call, close: opened.close, opened };
    }
    const stored = async () => (await readTurns(db, { turnId }))[0].receipts.map(({ status }) => status);
    return { attempt, effects, stored, hostId, gate, tools, tool };
  }

  test('a call id repeated within a step runs once, but is a new call in the next step or with other arguments', async () => {
    const { attempt, effects } = await turn(undefined, { effect: 'read' });
    const { call } = await attempt();
    await Promise.all([call(1, 0, 'call_0'), call(1, 0, 'call_0'), call(2, 0, 'call_0'), call(1, 1, 'call_0')]);
    expect(effects).toEqual([1, 2, 1]);
  });

  test('a question and its yes are about the completed arguments, and a call that cannot be completed fails', async () => {
    let meant = 7;
    const complete = async ({ n }) => (n < 0 ? refuse('Which one?') : { input: { n: n || meant } });
    const { attempt, effects, gate, tool } = await turn(undefined, { approval: 'each-time', complete });
    const { call } = await attempt();
    expect(await call(-1)).toMatchObject({ status: 'failed', say: 'Which one?' });
    gate.approveOnce({ fingerprint: fingerprint(tool.name, { n: 7 }), by: 'user' });
    expect(await call(0, 1)).toMatchObject({ status: 'succeeded', arguments: { n: 7 } });
    gate.approveOnce({ fingerprint: fingerprint(tool.name, { n: 7 }), by: 'user' });
    meant = 8;
    expect(await call(0, 2)).toMatchObject({ status: 'awaiting-approval', arguments: { n: 8 } });
    expect(effects).toEqual([7]);
  });

  test('an approval does not cover another wording of the same change', async () => {
    const fields = { name: 'act', approval: 'always', identify: async () => 'the same' };
    const { attempt, effects, gate } = await turn(undefined, fields);
    const { call } = await attempt();
    gate.approveOnce({ fingerprint: fingerprint('act', { n: 1 }), by: 'user' });
    expect([(await call(2, 0, 'a')).status, effects]).toEqual(['awaiting-approval', []]);
  });

  test('over any retries, a change runs as often as the attempt that asked for it most', async () => {
    const attempts = fc.array(fc.nat(4), { minLength: 1, maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(attempts, async (plan) => {
        const { attempt, effects, stored } = await turn();
        for (const calls of plan) {
          const { call } = await attempt();
          for (let made = 0; made < calls; made++) await call(1);
        }
        expect(effects).toHaveLength(Math.max(...plan));
        expect(await stored()).toEqual(effects.map(() => 'succeeded'));
      }),
      { seed: 5, numRuns: 25 },
    );
  });

  test('calls of one step to different servers run together, and their receipts keep their order', async () => {
    const second = deferred();
    const { attempt, tools, tool, gate } = await turn(() => second.promise, { name: 'a__act' });
    tools.push({ ...tool, name: 'b__act', run: async () => second.resolve({ say: 'A.' }) ?? { say: 'B.' } });
    const { opened } = await attempt();
    await Promise.all(tools.map(({ name }) => opened.call({ tool: name, arguments: { n: 1 }, step: 0, callId: name })));
    expect((await gate.settled()).map(({ say }) => say)).toEqual(['A.', 'B.']);
  });

  test('calls that are made together raise one question, and one that needs none runs beside it', async () => {
    const { attempt, tools, tool, effects, stored } = await turn(undefined, { name: 'c__act', approval: 'always' });
    tools.push({ ...tool, name: 'd__act' }, { ...tool, name: 'e__act', approval: undefined });
    const { opened } = await attempt();
    await Promise.all(tools.map(({ name }) => opened.call({ tool: name, arguments: { n: 1 }, step: 0, callId: name })));
    await opened.call({ tool: 'e__act', arguments: { n: 2 }, step: 1, callId: 'later' });
    expect([effects, await stored()]).toEqual([[1], ['awaiting-approval', 'refused', 'succeeded', 'refused']]);
  });

  test('a change to the same thing keeps its place behind a question', async () => {
    const { attempt, tools, tool, effects } = await turn(undefined, { name: 'f__unlock', approval: 'always' });
    tools.push({ ...tool, name: 'f__open', approval: undefined });
    const { opened, call } = await attempt();
    await call(1);
    for (const n of [1, 2]) await opened.call({ tool: 'f__open', arguments: { n }, step: 0, callId: 'a' });
    expect(effects).toEqual([2]);
  });

  test('a call that waited needs the approval that it needed then', async () => {
    const { attempt, tool, effects } = await turn();
    const putOff = { what: 'act', question: 'Act?', needs: 'flag' };
    const made = { tool: tool.name, arguments: { n: 1 }, step: 0, callId: 'a', putOff };
    expect(await (await attempt()).opened.call(made)).toMatchObject({ status: 'awaiting-approval', say: 'Act?' });
    expect(effects).toEqual([]);
  });

  test('a tool that joins an attempt can be called, and what was read before it joined still counts', async () => {
    const { attempt, tools, tool } = await turn(async () => ({ say: 'Call the other tool.' }), { effect: 'read' });
    const { call, opened } = await attempt();
    const late = (step) => opened.call({ tool: 'late', arguments: { n: 1 }, step, callId: 'a' });
    await call(1, 0);
    expect((await late(1)).status).toBe('refused');
    tools.push({ ...tool, name: 'late', approval: 'after-outside-text' });
    expect((await late(2)).status).toBe('awaiting-approval');
  });

  test('a closed attempt and invalid arguments run nothing', async () => {
    const { attempt, effects, stored } = await turn();
    const { call, close } = await attempt();
    expect((await call('one')).say).toMatch(/Invalid arguments/);
    close();
    await call(1);
    expect([effects, await stored()]).toEqual([[], ['refused', 'refused']]);
  });

  test('the started receipt is committed before the tool runs', async () => {
    const { attempt, stored } = await turn(async () => ({ say: (await stored()).join() }));
    expect((await (await attempt()).call(1)).say).toBe('started');
  });

  test('a change that times out is uncertain: it is not repeated without asking, even with a flag', async () => {
    const { attempt, effects, stored } = await turn(() => new Promise(() => {}), {
      timeoutMs: 10,
      name: 'slow',
      allow: ['slow'],
    });
    const { call } = await attempt();
    for (const n of [1, 1, 2]) await call(n);
    expect([effects, await stored()]).toEqual([[1], ['uncertain', 'awaiting-approval', 'refused']]);
  });

  test('a tool that needs approval does not run without it', async () => {
    const { attempt, effects, stored } = await turn(undefined, { approval: 'always' });
    await (await attempt()).call(1);
    expect([effects, await stored()]).toEqual([[], ['awaiting-approval']]);
  });

  test("a built-in tool's refusal rolls its writes back", async () => {
    const name = randomUUID();
    const { attempt, stored } = await turn(async (_, context) => {
      await context.db.insertInto('sessions').values({ id: name, name }).execute();
      throw new SaysoError('refused', 'No.');
    }, builtinTool({}));
    expect((await (await attempt()).call(1)).say).toBe('No.');
    expect([await stored(), await db.selectFrom('sessions').where('name', '=', name).select('id').execute()]).toEqual([
      ['failed'],
      [],
    ]);
  });

  test('a host that lost the turn writes nothing and starts no call, and its call in flight is uncertain', async () => {
    const { attempt, effects, stored, hostId } = await turn(() =>
      takeTurns(db, hostId, 'own').then(() => ({ say: 'Done.' })),
    );
    const { call } = await attempt();
    await expect(call(1)).rejects.toThrow(/no longer holds/);
    await expect(call(2)).rejects.toThrow(/no longer holds/);
    expect([effects, await stored()]).toEqual([[1], ['uncertain']]);
  });
});

test('a fingerprint ignores the order of keys, and nothing else', () => {
  fc.assert(
    fc.property(fc.dictionary(fc.string(), fc.integer(), { minKeys: 1 }), (input) => {
      const entries = Object.entries(input);
      expect(fingerprint('t', Object.fromEntries(entries.toReversed()))).toBe(fingerprint('t', input));
      expect(fingerprint('t', Object.fromEntries(entries.slice(1)))).not.toBe(fingerprint('t', input));
    }),
    { seed: 6 },
  );
});
