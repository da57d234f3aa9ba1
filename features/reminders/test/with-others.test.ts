import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { overridesFrom } from '#server/installation';
import { calling, testHost } from '#test/host';
import { ADD_NOTE, stdioServer, writeMcpJson } from '#test/mcp';
import { zoneAtHour } from '#test/midday';

const { host, script, ask, events, requests } = await testHost('embedded');
const stored = async (table) => JSON.stringify((await sql`select * from ${sql.table(table)}`.execute(host.db)).rows);

async function makeRoutinesDue() {
  await host.db
    .updateTable('reminders')
    .set({ dueAt: new Date(), queued: false })
    .where('plan', 'is not', null)
    .execute();
  host.events.changed('reminders');
}

test('a reminder whose words sound like a second command runs no other tool', async () => {
  const understood = await host.catalogs.current().understand('Remind me at noon to shop and clear the shopping list');
  expect(understood?.command.calls?.filter(({ tool }) => tool !== 'reminder_set') ?? []).toEqual([]);
});

test('forgetting asks before it erases a reminder, and erases what one announced', async () => {
  script({});
  await ask('remind me in 1 second to test wombat42');
  await expect.poll(() => stored('deliveries')).toContain('wombat42');
  await ask('remember that the door code is wombat42');
  await ask('remind me tomorrow at nine to change wombat42');

  const { reply } = await ask('forget that the door code is wombat42');
  expect(reply).toMatch(/the reminder "change wombat42".* Shall I erase those too\?$/);
  expect(await stored('reminders')).toContain('change wombat42');
  expect((await ask('Yes, please.')).reply).toBe("I've erased that too.");
  for (const table of ['reminders', 'deliveries']) expect(await stored(table)).not.toContain('wombat');
});

test('forgetting names a private reminder that holds the same code, without its words', async () => {
  script({});
  await ask('remind me on Friday at 4 pm to give the bilby lawyer 73914', { private: true });
  await ask('remember that my safe code is 73914');
  const { reply } = await ask('forget my safe code');
  expect(reply).toContain('a private reminder');
  expect(reply).not.toContain('bilby');
});

test('a routine does not run on the MCP server that replaced its own, and says why', async () => {
  const [first, second] = [stdioServer([ADD_NOTE]), stdioServer([ADD_NOTE])];
  writeMcpJson(host.home, { notes: first.entry });
  await host.handlersFor(overridesFrom({}))['mcp.list']({ wait: true }, new AbortController().signal);
  const routine = {
    request: 'save a note in the notebook',
    when: 'in 3 hours',
    task: 'notes',
    tools: ['notes__add'],
  };
  const announced = [];
  host.events.listen((broadcast) => announced.push(JSON.stringify(broadcast)));
  script({ execute: [calling('routine_grant', routine), 'Set.'] });
  const { receipts } = await ask('set up my routine', { task: 'reminder', allow: ['routine_grant'] });
  writeMcpJson(host.home, { notes: second.entry });
  expect(receipts).toMatchObject([{ status: 'succeeded' }]);
  await makeRoutinesDue();
  await expect.poll(() => announced.join()).toContain('notes was removed or replaced');
  expect(second.logged('call')).toEqual([]);
});

test("the briefing runs as a routine with no model, and tells today's reminders but not a private one's words", async () => {
  script({});
  const settings = { timeZone: zoneAtHour(7) };
  await host.db.deleteFrom('reminders').execute();
  await ask('remind me at 5 pm to see the quokka lawyer', { private: true }, settings);
  script({});
  for (const when of ['today', 'tomorrow']) await ask(`remind me ${when} at 3 pm to call the bank`, {}, settings);
  const { reply } = await ask('every weekday at 7 give me my morning briefing', {}, settings);
  expect(reply).toMatch(/at 7 am.*only to give your briefing\./);
  await makeRoutinesDue();
  await expect
    .poll(() => events.find(({ type }) => type === 'announcement')?.text)
    .toMatch(/^Good morning, .*\. Your reminders: call the bank at 3 pm and a private reminder at 5 pm\.$/);
  expect(requests).toEqual([]);
});
