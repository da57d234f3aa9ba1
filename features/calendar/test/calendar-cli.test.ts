import { expect, onTestFinished, test } from 'vitest';
import { has } from '#test/machine';
import { icsOf, startRadicale } from '#test/radicale';
import { migratedHome } from '#test/sayso';
import { dayFrom } from './setting.ts';

test.runIf(has('radicale'))(
  'an account is added with a piped password, and its copy answers a later host whose server is gone',
  async () => {
    const radicale = await startRadicale();
    onTestFinished(radicale.close);
    await radicale.make('calendar', 'Home');
    await radicale.send(
      'PUT',
      'home/a.ics',
      icsOf(['UID:a', 'SUMMARY:Dentist', `DTSTART:${dayFrom('UTC', 3)}T150000`]),
    );
    const { url, user, password } = radicale.login;
    const home = migratedHome();
    const added = await home.run(['calendars', 'add', 'Family', url, '--user', user], { input: `${password}\n` });
    expect([added.code, added.stdout]).toEqual([0, expect.stringContaining('Home: 1 event')]);
    await radicale.close();
    await home.run(['stop']);
    expect((await home.run(['calendars', 'list'])).stdout).toContain('cannot be reached');
    expect((await home.run(['ask', 'when is the dentist?'])).stdout).toMatch(/at 3 pm\. That may be out of date/);
  },
);
