import { fold } from '#language/matcher/index';
import { hasEvent, justMentioned } from './commands.ts';
import type { Copies } from './copy/copies.ts';
import { decline } from './replies.ts';
import type { Calendar, Contact, Contacts } from './services.ts';

export function calendarService(copies: Copies): Calendar {
  return {
    isConnected: copies.isConnected,
    justMentioned,
    hasEvent: (what, context) => hasEvent(copies, what, context),
    async choose(call, listener) {
      if (!copies.isConnected()) decline(listener, 'not_connected');
      const [{ publicPart, sourcesIn }, { chooseEvent }] = await Promise.all([
        import('./copy/agenda.ts'),
        import('./tools/choose.ts'),
      ]);
      const sources = sourcesIn(await copies.atOnce());
      const { event } = await chooseEvent(
        sources,
        { ...call, arguments: { ...call.arguments, series: false } },
        listener,
      );
      return publicPart(event);
    },
    async locate(id, timeZone) {
      const { eventWithId, publicPart, sourcesIn } = await import('./copy/agenda.ts');
      const all = await copies.all();
      const isWhole = all.length > 0 && all.every((copy) => copy.state().syncedAt > 0);
      const event = eventWithId(sourcesIn(all), id, timeZone);
      return event ? publicPart(event) : isWhole ? null : undefined;
    },
  };
}

export function contactsService(copies: Copies): Contacts {
  const all = async (): Promise<Contact[]> =>
    (await copies.all()).flatMap((copy) => copy.shelves().flatMap(({ contacts }) => contacts));
  return {
    async named(words) {
      const wanted = fold(words).split(' ').filter(Boolean);
      const has = (name: string): boolean =>
        wanted.length > 0 && wanted.every((word) => ` ${fold(name)} `.includes(` ${word} `));
      const found = (await all()).filter(({ name, nicknames }) => [name, ...nicknames].some(has));
      // The same person may be in several address books.
      return [...new Map(found.map((contact) => [JSON.stringify([contact.name, contact.emails]), contact])).values()];
    },
    withAddress: async (address) =>
      (await all()).find(({ emails }) => emails.some((one) => one.address.toLowerCase() === address.toLowerCase())),
  };
}
