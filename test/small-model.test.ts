import { beforeAll, expect, test } from 'vitest';
import { calling, testHost } from '#test/host';

let t;
const purposes = () => t.requests.map(({ purpose }) => purpose);
const echo = ({ toolResults }) => {
  const { say, error } = JSON.parse(toolResults[0]);
  return say ?? error;
};

beforeAll(async () => {
  t = await testHost('embedded');
  const { resolve } = t.host.languageModels;
  t.host.languageModels.resolve = async (...given) => ({ ...(await resolve(...given)), tooSmallToJudge: true });
});

test('a model too small to judge is not asked to, and its receipts decide', async () => {
  t.script({ execute: [calling('timer_start', { seconds: 60 }), echo] });
  expect(await t.ask('I could use a minute', { task: 'timer' })).toMatchObject({ status: 'completed' });
  expect(purposes()).toEqual(['execute', 'execute']);
});

test('a refused call is not a pass, and is not tried again', async () => {
  t.script({ execute: [calling('timer_start', { seconds: 0 }), echo] });
  const { status, reply } = await t.ask('I could use a moment', { task: 'timer' });
  expect([status, purposes().length]).toEqual(['incomplete', 2]);
  expect(reply).not.toContain('Correction');
});

test('one call for two requests is incomplete', async () => {
  t.script({ execute: [calling('timer_start', { seconds: 90 }), echo] });
  expect(await t.ask('Time ninety seconds and text Sam', { task: 'timer' })).toMatchObject({ status: 'incomplete' });
});

test('a claim with no receipt is no pass, and leads to no other task', async () => {
  t.script({ execute: ["I've turned the lights off."] });
  expect(await t.ask('Turn the lights off', { task: 'converse' })).toMatchObject({ status: 'incomplete' });
  expect(purposes()).toEqual(['execute']);
});
