import { expect, test } from 'vitest';
import { duePart } from './day.ts';

test("the day has the open to-dos that are due by the user's midnight, and names a list that fails", async () => {
  const items = [
    { summary: 'overdue', due: '2027-01-01' },
    { summary: 'tonight', due: '2027-01-05T03:00:00+00:00' },
    { summary: 'tomorrow', due: '2027-01-05' },
    { summary: 'undated', due: null },
    { summary: 'done', due: '2027-01-04', status: 'completed' },
  ];
  const link = {
    layout: { devices: ['Chores', 'Shed'].map((name) => ({ id: name, name, domain: 'todo' })) },
    connection: { sendMessagePromise: async ({ entity_id: id }) => (id === 'Chores' ? { items } : Promise.reject()) },
  };
  const part = duePart({ isConfigured: () => true, live: async () => link } as never);
  const asker = { now: new Date('2027-01-04T13:00Z'), timeZone: 'America/New_York', language: 'en' };
  const report = await part.read(asker as never);
  expect([report?.say(3), report?.caveat]).toEqual([
    'Due today: overdue and tonight.',
    expect.stringContaining('Shed'),
  ]);
});
