import { type Handlers, type MethodsOf, usageError } from '#protocol/index';
import type { Copies } from './copy/copies.ts';
import type { Copy } from './copy/copy.ts';
import type { CalendarAccount, protocol } from './protocol.ts';

async function shown({ account, state, shelves }: Copy): Promise<CalendarAccount> {
  const { syncedAt, problem } = state();
  const calendars = shelves().filter(({ kind }) => kind === 'calendar');
  return {
    name: account.name,
    kind: account.kind,
    host: new URL(account.url).host,
    syncedAt: syncedAt ? new Date(syncedAt).toISOString() : null,
    problem: problem ? (await import('./connect.ts')).explain(problem, account) : null,
    calendars: calendars.map(({ name, isWritable, held }) => ({ name, writable: isWritable, events: held.length })),
    unreadable: calendars.reduce((sum, { unreadable }) => sum + unreadable, 0),
    contacts: shelves().reduce((sum, { contacts }) => sum + contacts.length, 0),
  };
}

export function calendarHandlers(copies: Copies): Handlers<MethodsOf<typeof protocol>> {
  return {
    async 'calendar.list'({ sync }) {
      copies.check();
      const all = await copies.all();
      if (sync) await Promise.all(all.map((copy) => copy.sync({ withContacts: true })));
      return { accounts: await Promise.all(all.map(shown)) };
    },
    'calendar.add': async (given) => ({
      account: await shown(await (await import('./connect.ts')).connect(copies, given)),
    }),
    async 'calendar.remove'({ name }) {
      if (!copies.remove(name))
        throw usageError(`There is no calendar "${name}". \`sayso calendars list\` lists them.`);
      return {};
    },
  };
}
