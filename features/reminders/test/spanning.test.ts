import { expect, test } from 'vitest';
import { overridesFrom } from '#server/installation';
import { testHost } from '#test/host';
import { mcpTool, stdioServer, writeMcpJson } from '#test/mcp';

const { host, script, ask, events, requests } = await testHost('embedded');
const READS = { annotations: { readOnlyHint: true } };
const calendar = stdioServer([
  mcpTool('list_events', 'Lists the events in the calendar.', READS),
  mcpTool('create_event', 'Creates a calendar event.'),
  mcpTool('delete_event', 'Deletes an event from the calendar.'),
]);
const home = stdioServer([
  mcpTool('turn_on', 'Turns on a light or other device.'),
  mcpTool('turn_off', 'Turns off a light or other device.'),
  mcpTool('lock', 'Locks a door.'),
  mcpTool('set_temperature', 'Sets the temperature of a thermostat.'),
]);
writeMcpJson(host.home, { calendar: calendar.entry, home: home.entry });
await host.handlersFor(overridesFrom({}))['mcp.list']({ wait: true }, new AbortController().signal);

test.each([
  ['Every morning at 7 tell me the weather and my calendar', ['calendar__list_events', 'weather_forecast']],
  ['Every night at 11 turn off the porch light', ['home__turn_off', 'home__turn_on']],
  [
    'Every evening at 9 read me my shopping list and turn off the porch light',
    ['home__turn_off', 'home__turn_on', 'list_read'],
  ],
  ['Jeden Morgen um 7 sag mir das Wetter und meine Termine im Kalender', ['calendar__list_events', 'weather_forecast']],
])('"%s" is given just %j, after one question', async (text, tools) => {
  script({});
  const { status, receipts } = await ask(text);
  expect([status, receipts[0]?.arguments.tools.toSorted()]).toEqual(['needs-approval', tools]);
});

test('a routine that spans tasks runs with the tools of each, and asks nothing more', async () => {
  const toolCalls = ['calendar__list_events', 'time_now'].map((name) => ({ name, arguments: {} }));
  script({ execute: [{ toolCalls }, 'Nothing is planned.'] });
  await ask('Every day at 7 am tell me the time and my calendar');
  expect((await ask('yes')).receipts).toMatchObject([{ tool: 'routine_grant', status: 'succeeded' }]);
  await host.db.updateTable('reminders').set({ dueAt: new Date(), queued: false }).execute();
  host.events.changed('reminders');
  await expect.poll(() => events.find(({ type }) => type === 'announcement')?.text).toContain('Nothing is planned.');
  expect([requests[0].tools.includes('time_now'), calendar.logged('call').length]).toEqual([true, 1]);
});
