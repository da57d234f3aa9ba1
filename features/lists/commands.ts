import {
  type Command,
  type CommandContext,
  call,
  defineSentences,
  fallback,
  type Meaning,
  question,
  urgent,
} from '#agent/index';
import { findItem, findList, resembling } from './find.ts';
import { grammar, is, say } from './grammar.ts';
import { entriesOf, isGrocery, splitThings } from './items.ts';
import { type Naming, nameOf, SHOPPING } from './names.ts';
import { whatName, whichItems, whichList } from './questions.ts';
import { listLists } from './store.ts';

interface Said extends Naming {
  items: string;
  /** The sentence has no verb, so only names of things count as its items. */
  plain?: true;
  /** It does not mention a list, as "what do I need to buy" does not. */
  vague?: true;
  /** It can only go on from a request about a list, as "and eggs" does. */
  more?: true;
}

interface Target {
  list?: string;
  /** It was named, and is a standard list or one that exists. */
  isKnown?: boolean;
}

type Reply = Promise<Meaning>;

/** A word between two names, as in "Anna wollte Milch auf die Liste", may be the verb of a remark. */
const HIDDEN_VERB = /\p{Lu}\p{L}* \p{Ll}{4,} \p{Lu}/u;

/** After talk of something else, such as a recipe, "add salt" and "the list" may be about that. */
const isMidTalk = ({ previous }: CommandContext): boolean => previous?.calls.length === 0 && !previous.pending;

/** The list of the exchange just before. If its call named none, that is the one with its items, or the only one. */
async function justUsed({ previous, db, language }: CommandContext): Promise<string | undefined> {
  const last = previous?.calls.at(-1);
  if (!last || !/^list_(?:add|read|remove|clear|create)$/.test(last.tool)) return undefined;
  const { list, items = [] } = last.arguments as { list?: string; items?: string[] };
  const lists = await listLists(db);
  if (list) return findList(lists, list, language)?.name ?? list;
  const holding = lists.filter(
    (each) => last.tool !== 'list_add' || items.every((item) => findItem(each, item, language)),
  );
  return holding.length === 1 ? holding[0]?.name : undefined;
}

/** The list that was named, which may be none. Undefined if the words are not about a list of Sayso's. */
async function meant(
  said: Naming & { vague?: true },
  context: CommandContext,
  mayBeNew = false,
): Promise<Target | undefined> {
  const { db, language } = context;
  const name = nameOf(said);
  if (isMidTalk(context) && (said.vague || !name)) return undefined;
  if (!name) return { list: said.any ? undefined : await justUsed(context) };
  if (said.standard) return { list: name, isKnown: true };
  // The same words are also read as the standard list.
  if (is('standard', name, language)) return undefined;
  const found = findList(await listLists(db), name, language);
  if (found) return { list: found.name, isKnown: true };
  // "Show me the bestseller list" is a question about the world, unless the user keeps such a list.
  const isOwn =
    (mayBeNew || (said.mine && !isMidTalk(context))) && !said.kept && !grammar.holds('elsewhere', name, language);
  return isOwn ? { list: name } : undefined;
}

function withItems(
  make: (items: string[], list: string | undefined, language: string) => Command | undefined,
  mayBeNew = false,
) {
  return async (said: Said, context: CommandContext): Reply => {
    const { language } = context;
    if (said.plain && HIDDEN_VERB.test(said.items)) return undefined;
    const target = await meant(said, context, mayBeNew);
    const items =
      target && (said.plain ? splitThings(said.items, language) : entriesOf(said.items, target.list, language));
    const command = items && make(items, target.list, language);
    // Where a list's name runs into its items, a known name tells where it ends.
    return target?.isKnown ? command : fallback(command);
  };
}

/** A whole list is too costly to guess, so Sayso asks. "The list" may even be one in the conversation. */
const wholeList =
  (tool: string) =>
  async (said: Naming, context: CommandContext): Reply => {
    const target = await meant(said, context);
    if (!target || target.list) return target && call(tool, { list: target.list });
    if (said.the) return undefined;
    const names = (await listLists(context.db)).map(({ name }) => name);
    if (names.length === 0) return { tool, question: say(context.language, 'no_lists') };
    return question(...whichList(names, { tool, arguments: {} }, context.language));
  };

const askingForItems =
  (tool: string) =>
  async (said: Naming, context: CommandContext): Reply => {
    const target = await meant(said, context, tool === 'list_add');
    return target && question(...whichItems(tool, target.list, context.language));
  };

/** "Add milk" and "remove the bread" name no list. */
async function unnamed(items: string[] | undefined, context: CommandContext) {
  const { language } = context;
  if (!items || items.some((item) => grammar.holds('other_feature', item, language))) return undefined;
  const areGroceries = !isMidTalk(context) && items.every((item) => isGrocery(item, language));
  const list = (await justUsed(context)) ?? (areGroceries ? SHOPPING : undefined);
  return list ? { items, list } : undefined;
}

export const listSentences = defineSentences({
  grammar,
  commands: {
    add: withItems((items, list) => call('list_add', { items, list }), true),
    remove: withItems((items, list) => call('list_remove', { items, list })),
    check: withItems(([item = '', another], list, language) =>
      another || (!list && grammar.holds('other_feature', item, language))
        ? undefined
        : call('list_read', { list, item }),
    ),
    add_something: askingForItems('list_add'),
    remove_something: askingForItems('list_remove'),
    clear: wholeList('list_clear'),
    delete: wholeList('list_delete'),
    async delete_it(_, context) {
      // After talk of an item, "it" is that item.
      const { items, item } = context.previous?.calls.at(-1)?.arguments ?? {};
      const list = items || item ? undefined : await justUsed(context);
      return list ? call('list_delete', { list }) : undefined;
    },
    names: () => call('list_names'),
    async read(said: Said, context) {
      const target = await meant(said, context);
      return target && call('list_read', { list: target.list });
    },
    async create(said: Naming, context) {
      if (!nameOf(said)) return question(...whatName(context.language));
      const target = await meant(said, context, true);
      return target && call('list_create', { list: target.list });
    },
    async add_bare({ items, more }: Said, context) {
      if (more && context.previous?.calls.at(-1)?.tool !== 'list_add') return undefined;
      const input = await unnamed(splitThings(items, context.language), context);
      return fallback(input && call('list_add', input));
    },
    async remove_bare({ items }: Partial<Said>, context) {
      const { db, language, previous } = context;
      const last = previous?.calls.at(-1);
      const justAdded = last?.tool === 'list_add' ? (last.arguments.items as string[]) : undefined;
      const input = await unnamed(items ? splitThings(items, language) : justAdded, context);
      const found = input && findList(await listLists(db), input.list, language);
      if (!found) return undefined;
      const texts = found.items.map(({ text }) => text);
      const isThere = (item: string): unknown =>
        findItem(found, item, language) ?? (!item.includes(' ') && resembling(texts, item, language).length > 0);
      return fallback(input.items.every(isThere) ? call('list_remove', input) : undefined);
    },
  },
  answers: {
    list_name(said: Naming, { language }) {
      const isName = said.standard || splitThings(said.name ?? '', language);
      return isName ? call('list_create', { list: nameOf(said) }) : undefined;
    },
    async list_which(said: Naming, { db, language, pending }) {
      const list = said.standard ?? findList(await listLists(db), nameOf(said) ?? '', language)?.name;
      return list ? call(pending.tool, { ...pending.arguments, list }) : undefined;
    },
    // A no to "Did you mean …?" would otherwise leave no way to make the list by voice.
    list_new: (_said: unknown, { pending }) => urgent(call(pending.tool, pending.arguments)),
    async list_items({ items: text }: Said, { db, language, pending }) {
      const list = pending.arguments.list as string | undefined;
      // Whatever comes next could be read as a chore, so only the names of things are taken for an answer.
      const items = splitThings(text, language);
      const lists = items && pending.tool === 'list_remove' ? await listLists(db) : undefined;
      const isThere = (item: string): boolean => !lists || lists.some((each) => findItem(each, item, language));
      return items?.every(isThere) ? call(pending.tool, { list, items }) : undefined;
    },
  },
});
