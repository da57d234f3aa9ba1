import { beforeEach, expect, it } from 'vitest';
import { testHost } from '#test/host';

const { host, script, ask } = await testHost('embedded');

beforeEach(async () => {
  script({});
  await host.db.deleteFrom('reminders').execute();
});

it.each([
  'what are my reminders for February',
  'Zeig meine Erinnerungen für Februar',
  'muestra mis recordatorios de febrero',
  'quels sont mes rappels pour février',
])('takes a bare month for its days: "%s"', async (request) => {
  await ask('remind me every day at 9 to floss');
  expect((await ask(request)).reply).toContain('floss');
});

it.each([
  'Lösche alle Wecker, die ich gestellt habe',
  'borra todas las alarmas que he puesto',
  "supprime tous les réveils que j'ai mis",
])('takes "that I have set" for no subject: "%s"', async (request) => {
  await ask('wake me at 7');
  await ask('wake me at 8');
  await ask('remind me tomorrow at 9 to floss');
  await ask(request);
  expect(await host.db.selectFrom('reminders').select('text').execute()).toEqual([{ text: 'floss' }]);
});

it('tells of unnamed alarms when none has the name, but does not cancel them', async () => {
  await ask('wake me at 7 am');
  await ask('cancel my work alarm');
  expect((await ask('what time is my work alarm set for')).reply).toMatch(/^No alarm has that name\. .*7 am/);
});
