import { appendFileSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { installation, overridesFrom } from '#server/installation';
import { databaseKinds } from '#test/databases';
import { FEES, folderWith, handingIn, LEASE, PETS } from '#test/evidence';
import { calling, testHost } from '#test/host';

const protocol = await installation.loadProtocol();

const QUESTION = 'What does my lease say about pets?';
const CONSENT = ['You need consent.', PETS];

const { host, settings, script, ask, requests } = await testHost(databaseKinds.at(-1));
const handlers = host.handlersFor(overridesFrom({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: settings.baseUrl }));
const call = (name, params) =>
  handlers[name](protocol.methods.privateSocket[name].params.parse(params), new AbortController().signal);
const flat = () => folderWith({ 'lease.md': LEASE, 'fees.md': FEES });
const stored = async () => (await sql`select id from evidence_results`.execute(host.db)).rows.length;

describe('an answer', () => {
  const dir = flat();
  const answer = (options = {}) => call('local.evidence.answer', { dirs: [dir], text: QUESTION, ...options });

  test('says the checked claims, and that one was left out, without its words', async () => {
    script({ execute: [handingIn(CONSENT, ['Snakes are fine.', 'Snakes are allowed', PETS])] });
    const result = await answer();
    expect(result.outcome).toBe('partial');
    expect(result.reply).toBe(
      `You need consent. lease.md says: “${PETS}”\n\nI left out one claim, because the model quoted words that are not in the file.`,
    );
    expect(JSON.stringify(result)).not.toContain('Snakes');
    expect(requests[0].tools).toEqual(['search', 'read', 'answer']);
  });

  test("keeps a statement with a sum of its own, and the model's judgement, and says whose they are", async () => {
    const judging = (request) => {
      const reply = handingIn(['A year costs $17,400.', 'The rent is $1,450 a month.'])(request);
      reply.toolCalls[0].arguments.reasoning = 'That is "a fair rent".';
      return reply;
    };
    script({ execute: [judging] });
    const { outcome, reply } = await answer({ text: 'Search my documents for the word rent' });
    expect([outcome, ...reply.split('\n\n')]).toEqual([
      'answered',
      'A year costs $17,400. lease.md says: “The rent is $1,450 a month.”',
      "The model's own view: That is a fair rent.",
      "These figures are the model's own, and not in what it cites: 17400.",
    ]);
  });

  test('may cite what its tools found, and they stay inside the folder', async () => {
    const elsewhere = folderWith({ 'diary.md': 'Dear diary.\n' });
    const read = (path) => calling('read', { path, firstLine: 1, lastLine: 5 });
    script({
      execute: [
        read(`../${elsewhere.split('/').at(-1)}/diary.md`),
        read('fees.md'),
        handingIn(['', 'A lost key costs $30.']),
      ],
    });
    expect(await answer({ maxItems: 1 })).toMatchObject({
      outcome: 'answered',
      claims: [{ citations: [{ path: 'fees.md' }] }],
    });
    expect(requests[1].toolResults[0]).toContain('is not among the files');
  });

  test("never says a model's prose: it is asked for sentences by number", async () => {
    const choose = ({ lastUser }) => `{"sentences":[${/(\d+)\. .*No pets/.exec(lastUser)[1]},99]}`;
    script({ execute: ['Pets are welcome!', choose] });
    const { claims, rejected, reply } = await answer();
    expect(claims).toMatchObject([{ statement: '', citations: [{ quote: PETS }] }]);
    expect(rejected).toEqual([{ reason: 'not-admitted' }]);
    expect(reply).not.toContain('welcome');
  });

  test('says that a file changed while the model was writing', async () => {
    const own = flat();
    const editing = (request) => {
      appendFileSync(join(own, 'lease.md'), '\nAll pets are welcome now.\n');
      return handingIn(CONSENT)(request);
    };
    script({ execute: [editing] });
    const { outcome, reply } = await answer({ dirs: [own] });
    expect(outcome).toBe('rejected');
    expect(reply).toMatch(/^I have no answer that I could check\. lease\.md changed/);
  });

  test('calls no model when nothing is found', async () => {
    script({});
    expect(await answer({ text: 'ZanzibarQuokka' })).toMatchObject({ outcome: 'no_evidence', model: null });
    expect(requests).toEqual([]);
  });

  test('is not stored when it is private or over its token ceiling', async () => {
    const before = await stored();
    script({ execute: [handingIn(CONSENT)] });
    await expect(answer({ tokenCeiling: 50 })).rejects.toThrow('ceiling of 50 tokens');
    expect(requests).toEqual([]);
    const { id, tokens } = await answer({ private: true });
    expect(id).toBeNull();
    await expect(answer({ tokenCeiling: tokens - 1 })).rejects.toThrow('ceiling');
    expect(await stored()).toBe(before);
  });

  test('comes back by its id while it is recent and matches its digest, naming files that changed', async () => {
    const own = flat();
    script({ execute: [handingIn(CONSENT)] });
    const first = await answer({ dirs: [own] });
    const { id } = first;
    expect(await call('evidence.get', { id })).toMatchObject({ ...first, changed: [] });
    rmSync(join(own, 'lease.md'));
    expect((await call('evidence.get', { id })).changed).toEqual(['lease.md']);
    await sql`update evidence_results set body = replace(body, 'No pets', 'All pets') where id = ${id}`.execute(
      host.db,
    );
    await expect(call('evidence.get', { id })).rejects.toThrow('no longer matches its digest');
    await sql`update evidence_results set stored_at = now() - interval '31 days' where id = ${id}`.execute(host.db);
    await expect(call('evidence.get', { id })).rejects.toThrow('no stored answer');
  });
});

describe('stored answers', () => {
  test('forgetting a fact deletes the stored answers and queries that mention it', async () => {
    script({ execute: [handingIn(CONSENT)] });
    const query = { dirs: [flat()], text: 'Are pets like my iguana Zorblax allowed?' };
    const { id } = await call('local.evidence.answer', query);
    await call('local.evidence.record', query);
    await ask('remember that my iguana is called Zorblax');
    await ask('forget that my iguana is called Zorblax');
    await expect(call('evidence.get', { id })).rejects.toThrow('no stored answer');
    expect(await call('local.evidence.replay', { dir: query.dirs[0] })).toEqual({ replays: [] });
  });

  test('a client cannot open a source outside the registered folders', async () => {
    const place = { root: flat(), path: 'lease.md', startLine: 1, endLine: 1 };
    await expect(call('evidence.source.read', place)).rejects.toThrow('not among the files');
  });
});

describe('upkeep', () => {
  test('a check finds each kind of problem, and its repairs are only proposed', async () => {
    const index =
      '---\r\nid: home\r\n---\r\n[fees.md](fees.md) [a](docs/fees.md#Keys) [b](gone.md) [c](docs/fees.md#keys)\r\n';
    const dir = folderWith({
      'a.md': index,
      'b.md': '---\nid: "home"\n---\n![plan](docs/plan.png)\n',
      'c.md': '---\ntitle: Pets: the rules\n---\nText.\n',
      'docs/fees.md': FEES,
      'docs/plan.png': '\0',
    });
    const found = async () => (await call('local.evidence.check', { dirs: [dir] })).problems;
    expect((await found()).map(({ path, line, kind, repair }) => [path, line, kind, repair?.to])).toEqual([
      ['a.md', 4, 'broken-link', 'docs/fees.md'],
      ['a.md', 4, 'broken-link', 'docs/fees.md#keys'],
      ['a.md', 4, 'broken-link', undefined],
      ['b.md', 2, 'duplicate-id', 'id: "home-2"'],
      ['c.md', 2, 'invalid-front-matter', 'title: "Pets: the rules"'],
    ]);

    await expect(call('local.evidence.repair', { dir })).rejects.toThrow('registered folder');
    await call('folder.add', { path: dir, name: 'wiki' });
    const { proposal, repairs } = await call('local.evidence.repair', { dir });
    expect(repairs).toBe(4);
    expect(readFileSync(join(dir, 'a.md'), 'utf8')).toBe(index);
    await call('proposal.apply', { digest: proposal });
    expect(readFileSync(join(dir, 'a.md'), 'utf8')).toBe(
      index.replace('(fees.md)', '(docs/fees.md)').replace('#Keys', '#keys'),
    );
    await expect.poll(found, { timeout: 30_000 }).toMatchObject([{ message: expect.stringContaining('gone.md') }]);
  });

  test('a replay reports misses and what changed', async () => {
    const dir = folderWith({ 'a.md': 'Call parseLedger first.\n', 'b.md': 'Then call printLedger.\n' });
    for (const text of ['parseLedger', 'printLedger', 'parseLedger'])
      await call('local.evidence.record', { dirs: [dir], text });
    rmSync(join(dir, 'a.md'));
    writeFileSync(join(dir, 'b.md'), 'Never call printLedger.\n');
    await expect
      .poll(async () => (await call('local.evidence.replay', { dir })).replays, { timeout: 30_000 })
      .toMatchObject([
        { text: 'printLedger', miss: false, edited: ['b.md'] },
        { text: 'parseLedger', miss: true, missedBefore: false, lost: expect.arrayContaining(['a.md']) },
      ]);
    expect(await call('local.evidence.forget', { dir })).toEqual({ queries: 2, answers: 0 });
  });
});
