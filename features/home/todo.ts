import { callService } from 'home-assistant-js-websocket';
import { z } from 'zod';
import { asksFor, type ExternalTool, type ToolOutput } from '#agent/index';
import { formatList } from '#language/formats';
import { oneLine } from '#language/sentence';
import { refuse } from '#protocol/index';
import { entityId, LIST } from './calls.ts';
import type { Device } from './devices/layout.ts';
import { readAs, wordsIn } from './devices/words.ts';
import type { House } from './link/house.ts';
import type { Home, Link } from './link/link.ts';
import { say } from './replies.ts';

const MAX_READ = 30;

interface Item {
  uid: string;
  summary: string;
  status: 'needs_action' | 'completed';
  /** A date, or a date and time with its offset. */
  due?: string | null;
}

const ownWords = (words: string[]): string[] => words.filter((word) => readAs('list_noun', word).length === 0);

/** Home Assistant's to-do lists with this name, or else with these words in their names. */
export function listsCalled(name: string, home?: Home): Device[] {
  const said = ownWords(wordsIn(name));
  const lists = said.length > 0 ? (home?.layout.devices.filter(({ domain }) => domain === 'todo') ?? []) : [];
  const holding = lists.filter(({ names }) => names.some((words) => said.every((word) => words.includes(word))));
  const exact = holding.filter(({ names }) => names.some((words) => ownWords(words).length === said.length));
  return exact.length > 0 ? exact : holding;
}

export const itemsOf = ({ connection }: Link, { id, name }: Device, language: string): Promise<Item[]> =>
  connection.sendMessagePromise<{ items: Item[] }>({ type: 'todo/item/list', entity_id: id }).then(
    ({ items }) => items,
    () => refuse(say(language, 'unavailable', { names: name, count: 1 })),
  );

export async function readList(link: Link, list: Device, language: string): Promise<ToolOutput> {
  const open = (await itemsOf(link, list, language)).filter(({ status }) => status !== 'completed');
  const more = open.length > MAX_READ ? [say(language, 'more', { count: open.length - MAX_READ })] : [];
  const items = formatList(language, [
    ...open.slice(0, MAX_READ).map(({ summary }) => oneLine(summary).slice(0, 200)),
    ...more,
  ]);
  return { say: say(language, 'list_has', { list: list.name, count: open.length, items }), outside: open.length > 0 };
}

const input = z.object({
  action: z.enum(['add', 'remove', 'complete', 'reopen']),
  list: entityId,
  items: z.array(z.string().min(1).max(300)).min(1).max(50),
});
type Input = z.infer<typeof input>;

const INVERSES = { add: 'remove', remove: 'add', complete: 'reopen', reopen: 'complete' } as const;

export function listTool(house: House): ExternalTool<Input> {
  const values = ({ action, list, items }: Input, language: string) => ({
    action,
    items: formatList(language, items),
    list: house.known()?.layout.byId.get(list)?.name ?? list,
  });
  return {
    kind: 'external',
    name: LIST,
    description: "Change one of Home Assistant's to-do lists.",
    input,
    effect: 'change',
    ifMisheard: 'creates',
    refusesInOwnWords: true,
    sentence: { joins: 'last' },
    askedFor: ({ items }, words) => asksFor(items, words),
    describe: (given, language) => say(language, 'to_list', values(given, language)),
    inverse: ({ arguments: given }) => ({
      tool: LIST,
      arguments: { ...(given as Input), action: INVERSES[(given as Input).action] },
    }),
    async run(given, { language }) {
      const { action, list: id, items } = given;
      const link = await house.live(language);
      const list = link.layout.byId.get(id) ?? refuse(say(language, 'gone'));
      const there = (await itemsOf(link, list, language)).filter(
        ({ status }) => (status === 'completed') === (action === 'reopen'),
      );
      const uidOf = (item: string): string =>
        there.findLast(({ summary }) => wordsIn(summary).join() === wordsIn(item).join())?.uid ??
        refuse(say(language, 'not_on_list', { item, list: list.name }));
      const status = { complete: 'completed', reopen: 'needs_action' }[action as string];
      const service = status ? 'update_item' : `${action}_item`;
      for (const [at, item] of (action === 'add' ? items : items.map(uidOf)).entries()) {
        await callService(link.connection, 'todo', service, { item, status }, { entity_id: id }).catch(
          (error: unknown) =>
            at === 0 && link.connection.connected
              ? refuse(say(language, 'refused', { names: list.name, count: 1 }))
              : Promise.reject(error),
        );
      }
      return { say: say(language, 'listed', values(given, language)), outside: false };
    },
  };
}
