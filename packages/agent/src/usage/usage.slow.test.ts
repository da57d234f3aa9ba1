import fc from 'fast-check';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { databaseKinds } from '#test/databases';
import { calling, testHost } from '#test/host';
import { startScriptedModel } from '#test/scripted-model';
import { byDay } from './days.ts';
import { openUsage } from './usage.ts';

describe.each(databaseKinds)('spending on the %s database', (kind) => {
  let t;
  const rowsOf = async (model) =>
    (await t.host.usage.list({ days: 2, timeZone: 'UTC' })).filter((row) => row.model === model);
  const today = () => t.host.usage.servedToday(t.settings.timeZone);

  beforeAll(async () => {
    t = await testHost(kind);
  });

  test("every call counts under its task, the judge's too", async () => {
    t.script({ execute: [calling('time_now', {}, 'One moment.'), 'It is late.'] });
    const { turnId } = await t.ask('Is it late?', { task: 'time' }, { model: 'counted' });
    const { trace } = await t.host.handlersFor({})['turn.trace']({ turnId });
    const inputTokens = trace.modelCalls.reduce((sum, call) => sum + call.inputTokens, 0);
    expect(await rowsOf('counted')).toMatchObject([{ task: 'time', calls: 3, estimatedCalls: 0, inputTokens }]);
  });

  test('a call that fails is estimated, and one that is turned down costs nothing', async () => {
    t.script({ execute: [{ status: 500 }] });
    await t.ask('Tell me a joke', {}, { model: 'failing' });
    expect(await rowsOf('failing')).toMatchObject([{ calls: 2, estimatedCalls: 2, outputTokens: 0 }]);
    expect((await rowsOf('failing'))[0].inputTokens).toBeGreaterThan(100);
    t.script({ execute: [{ status: 401 }] });
    await t.ask('Tell me a joke', {}, { model: 'locked' });
    expect(await rowsOf('locked')).toMatchObject([{ calls: 1, inputTokens: 0 }]);
  });

  test('a speculative call that is discarded mid-reply counts once', async () => {
    const slow = await startScriptedModel(() => 'word '.repeat(5000), { tokensPerSecond: 50 });
    const settings = { ...t.settings, model: 'discarded', baseUrl: slow.url };
    const onText = vi.fn();
    const prepared = await t.host.turns.prepare({ text: 'Tell me a joke', new: true }, settings, { onText });
    await vi.waitUntil(() => onText.mock.calls.length > 0, 60_000);
    prepared.discard();
    await prepared.begun.draft.done;
    const [row] = await rowsOf('discarded');
    expect(row).toMatchObject({ calls: 1, estimatedCalls: 1 });
    expect(row.outputTokens).toBeGreaterThan(0);
    await slow.close();
  });

  test('the cap stops a running turn between its steps, and leaves direct commands working', async () => {
    const capped = { dailyTokens: today() + 1 };
    t.script({ execute: [calling('time_now', {})] });
    const stopped = await t.ask('Is it late?', { task: 'time' }, capped);
    expect(stopped.error.message).toMatch(/cap of [\d,]+ tokens.*raise it in Settings/);
    expect(await t.ask('Tell me a joke', {}, capped)).toMatchObject({ status: 'failed', error: stopped.error });
    expect(t.requests).toHaveLength(1);
    expect(await t.ask('What is 6 times 7?', {}, capped)).toMatchObject({ status: 'completed' });
  });

  test('the cap neither counts nor stops the embedded model', async () => {
    const before = today();
    const served = await t.host.languageModels.resolve({ ...t.settings, model: 'embedded' });
    const usage = await openUsage({
      db: t.host.db,
      languageModels: { resolve: async () => ({ ...served, local: true }) },
    });
    t.script({ execute: ['Hello.'] });
    const model = await usage.resolve({ ...t.settings, dailyTokens: 0 }, {});
    await model.call.model.doGenerate({ prompt: [{ role: 'user', content: [{ type: 'text', text: 'Hi' }] }] });
    await usage.flush();
    expect(await rowsOf('embedded')).toMatchObject([{ served: false, calls: 1, task: null }]);
    expect(today()).toBe(before);
  });

  test("a restarted host knows the day's total", async () => {
    await t.host.usage.flush();
    expect(today()).toBeGreaterThan(0);
    expect((await openUsage(t.host)).servedToday(t.settings.timeZone)).toBe(today());
  });

  test('a server that refuses a JSON format is not offered it again in the next turn', async () => {
    const judge = ({ body }) => (body.response_format?.type === 'json_schema' ? { status: 400 } : '{}');
    for (const judgeCalls of [2, 1]) {
      t.script({ execute: [calling('time_now', {}), 'It is late.'], judge: [judge] });
      await t.ask('Is it late?', { task: 'time' }, { model: 'plain' });
      expect(t.requests.filter(({ purpose }) => purpose === 'judge')).toHaveLength(judgeCalls);
    }
  });
});

const tally = (at) => ({
  quarter: new Date(at),
  model: 'm',
  task: 't',
  served: true,
  calls: 1,
  estimatedCalls: 0,
  inputTokens: 5,
  outputTokens: 1,
});

test("a day ends at the user's midnight", () => {
  const tallies = ['2027-01-01T18:00Z', '2027-01-01T18:15Z'].map(tally);
  const days = (timeZone, count) =>
    byDay(tallies, { days: count, timeZone, now: new Date('2027-01-01T19:00Z') }).map(
      ({ day, calls }) => `${day} ${calls}`,
    );
  expect(days('UTC', 1)).toEqual(['2027-01-01 2']);
  expect(days('Asia/Kathmandu', 2)).toEqual(['2027-01-01 1', '2027-01-02 1']);
  expect(days('Asia/Kathmandu', 1)).toEqual(['2027-01-02 1']);
});

test('the days add up to the same total in any zone', () => {
  const now = new Date('2027-04-10');
  const times = fc.array(fc.date({ min: new Date('2027-03-01'), max: now, noInvalidDate: true }));
  fc.assert(
    fc.property(times, fc.constantFrom(...Intl.supportedValuesOf('timeZone')), (dates, timeZone) => {
      const rows = byDay(dates.map(tally), { days: 60, timeZone, now });
      expect(rows.reduce((sum, row) => sum + row.inputTokens, 0)).toBe(dates.length * 5);
    }),
    { seed: 1 },
  );
});
