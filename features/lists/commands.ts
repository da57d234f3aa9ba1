import { type Command, type CommandContext, type CommandParser, call } from '#agent/index';
import { LEFT_ALONE, offerIn, takeOffered } from '#language/near-match';
import { ASKING, bareRequest, forms, NAME, type Slots, whole } from '#language/request';
import { findItem, findList, resembling } from './find.ts';
import { isGrocery, oneChore, splitThings } from './items.ts';
import { listName, SHOPPING, TO_DO } from './names.ts';
import { listLists } from './store.ts';
import { quoted, WHAT_NAME, WHICH_LIST } from './tools.ts';

const TO_DO_WORDS = "to[ -]?do(?:'?s)?";
const LIST =
  `(?:(?:my|the|our) )?(?:current |whole |entire |complete )?(?<list>(?:${TO_DO_WORDS}|${NAME}) list|list of things to (?:do|buy)|` +
  "list of (?:chores|tasks|groceries)|list for shopping|(?<=(?:my|the|our) )to[ -]?do'?s|list)";
const ITEMS = '(?<items>.+?)';
const WISH = "(?:(?:i (?:need|want|would like)|i'd like) to |let's |you can |also |and )?";
const ON = '(?:to|on|onto|on to|in|into)';
const OFF = '(?:off of|off from|off|from|out of)';
const ERASE = '(?:remove|delete|erase|take|cross|scratch|strike|drop|clear|wipe|check|tick)';
const EVERYTHING = '(?:everything|all(?: of)?(?: the)? (?:items|things)|the items)';
const WHAT_IS = "(?:what is|what's|whats)";
const UNLESS_THERE =
  "(?:,? if (?:it's not|it is not|it isn't|they aren't|they're not)(?: already)?(?: on)?(?: it| there)(?: already)?|,? unless it(?:'s| is) already (?:on it|there))?";
const SHOP = 'shops?|(?:grocery )?store|supermarket';
const LACKING =
  "(?:i|we)(?:(?:'m|'re| am| are)(?: all| nearly| almost| running)? (?:out of|low on)|(?:'ve| have) run out of| ran out of| need)";
const TODAY = '(?: right now| now|(?: for)? today)?';

/** The first that matches wins. */
const ACTIONS = Object.entries({
  list_names: forms(
    /lists/i,
    `${ASKING}(?:what|which|how many) lists (?:do (?:i|we) have|i have|are there|exist|are available|have i (?:got|made)|i have made)(?: so far)?`,
    `(?:what are|show(?: me)?|tell me|read(?: me)?|list|check)(?: all)? (?:my|the|our) lists`,
  ),
  list_read: forms(
    /^(?!add|put|remove|take|clear|delete).*(?:\blist\b|\bto[ -]?(?:do|buy)|\bneed )/i,
    `${ASKING}(?:${WHAT_IS}|what else is|(?:what|which) (?:items|things) are|what are the (?:items|things)|the (?:items|things)|what (?:else )?do (?:i|we) have|what i (?:have|put)|what did i (?:put|write)|(?:is there|do i have) anything|how many (?:items|things) are)(?: left| currently)? (?:on|in) ${LIST}${TODAY}`,
    `${WISH}(?:read|show|tell|give|check|recite|repeat|list|open|display|hear|see|pull up|bring up)(?: (?:to )?me| out| back| off){0,2}(?: (?:${WHAT_IS}|${EVERYTHING}|the things|the contents?)(?: that are)? (?:on|in|of))? ${LIST}(?: back)?(?: to me| aloud| out loud)?${TODAY}`,
    `${WHAT_IS} ${LIST}`,
    `what does ${LIST} (?:say|have on it|contain|consist of|look like)`,
    `(?:my )?(?<list>(?:shopping|grocery|${TO_DO_WORDS}) list)`,
    '(?<vague>what)(?: else)? do (?:i|we)(?: still)? (?:need|have) (?<list>to do|to buy)',
    `(?<vague>what)(?: else)? do (?:i|we)(?: still)? need(?: to (?:get|buy))? (?:from|at) the (?<shop>${SHOP})`,
    `${ASKING}(?:is there|are there|is|are|(?:do|if) (?:i|we)(?: already)? have|did i (?:remember to )?(?:put|add|include)|have i (?:put|added)) (?:any )?${ITEMS}(?: already| currently| listed| written)? ${ON} ${LIST}(?: already| yet)?`,
    `does ${LIST} (?:have|include|contain) ${ITEMS}(?: written| listed)?(?: on it)?${TODAY}`,
  ),
  list_clear: forms(
    /(?:clear|empty|wipe|erase|reset|everything|items|things) .*(?:list|do)/i,
    `${WISH}(?:clear|empty|wipe|erase|reset)(?: out)? ${LIST}`,
    `${WISH}${ERASE}(?: off)? ${EVERYTHING} (?:${OFF}|on|in) ${LIST}`,
  ),
  list_delete: forms(/(?:delete|remove|rid) .*(?:list|do)/i, `${WISH}(?:delete|remove|get rid of) ${LIST}`),
  list_create: forms(
    /(?:create|make|start|new) .*list/i,
    `${WISH}(?:create|make|start) an? (?:new )?(?<list>(?:${TO_DO_WORDS}|${NAME}) list)`,
    `${WISH}(?:create|make|start) a (?:new )?list (?:called|named|for) (?<list>${NAME})`,
    `(?:i need|i want|i'd like) a new list (?:called|named|for) (?<list>${NAME})`,
    `${WISH}(?:create|make|start) a new list`,
  ),
  list_remove: forms(
    / (?:off|from|out|away) .*(?:list|do)/i,
    `${WISH}(?:take|cross|scratch|check|tick) (?:off|out|away) ${ITEMS} (?:${OFF}|on) ${LIST}`,
    `${WISH}${ERASE} ${ITEMS} ${OFF} ${LIST}`,
  ),
  list_add: forms(
    /^(?=.*(?:list|to[ -]?do)).*(?:add|put|include|write|stick|place|jot|pop|chuck|throw)/i,
    `${WISH}(?:add|put|include|write|stick|place|jot|pop|chuck|throw)(?: down)? ${ITEMS}(?: down)? ${ON} ${LIST}${UNLESS_THERE}(?:,? too| as well)?`,
    `${WISH}add to ${LIST}[:,] ${ITEMS}`,
    `(?:on|to) ${LIST},? (?:please )?(?:add|put) ${ITEMS}`,
    `i (?:need|want) ${ITEMS} (?:to be )?(?:added|put) ${ON} ${LIST}`,
    `${LACKING} ${ITEMS}[,.]? (?:so )?(?:(?:can|will) you |please )?(?:add|put) (?:it|that|them|some) ${ON} ${LIST}`,
  ),
});

const adding = forms(
  /^(?:add|and|also|plus)\b/i,
  `(?:and |also |and also )?add ${ITEMS}(?:,? too| as well)?`,
  `(?<more>and also|and|also|plus),? ${ITEMS}(?:,? too| as well)?`,
);
const removing = forms(
  /^(?:and|remove|cross|take|tick|scratch) | off\b/i,
  `(?:i|we)(?:'ve| have)?(?: already| just)? (?:bought|got|picked up) ${ITEMS}[,.]? (?:so )?(?:you can )?(?:take|cross|tick|check) (?:it|that|them|those) off(?: the list)?`,
  '(?:take|cross) (?<it>it|that|them|those) (?:back )?off(?: the list)?(?: again)?',
  `(?:and )?(?:remove|cross off|take off) ${ITEMS}`,
  `(?:take|cross|tick|scratch) ${ITEMS} off`,
);
const nameAnswer = forms(/./, `(?:(?:call|name) it )?(?<list>${TO_DO_WORDS}|${NAME})(?: list)?`);
const whichAnswer = forms(
  /./,
  `(?:(?:on|to|from) )?(?:the |my )?(?<list>${TO_DO_WORDS}|(?!.* one$)${NAME}|${NAME}(?= one))(?: list| one)?`,
);

/** Lists that usually live in another program. They are Sayso's only if the user has made one of that name. */
const ELSEWHERE = whole(
  '(?:.* )?(?:play|song|music|track|favou?rite|podcast|radio|contact|phone|e?mail|mailing|spam|block|blocked|black|' +
    'white|wait|waiting|friend|reminder|alarm|event|calendar|meeting|appointment|agenda|transaction|price|ingredient|' +
    'linked|bullet|bulleted|numbered|python|sorted|whole|entire|old|specific|previous|following|above)s?',
);

/** After talk of something else, such as a recipe, "add salt" and "the list" may be about that. */
const isMidTalk = ({ previous }: CommandContext): boolean => previous?.calls.length === 0;

/** The list of the exchange just before, as its reply names it: the call itself may have named none. */
function justUsed({ previous }: CommandContext): string | undefined {
  if (!/^list_(?:add|read|remove|clear|create)$/.test(previous?.calls.at(-1)?.tool ?? '')) return undefined;
  const given = previous?.calls.at(-1)?.arguments.list;
  return typeof given === 'string'
    ? listName(given)
    : /\byour ((?:(?!your ).)+?) list\b/i.exec(previous?.reply ?? '')?.[1];
}

function entries(text: string, list: string | undefined): string[] | undefined {
  if (list === TO_DO || list?.startsWith('chore')) return oneChore(text);
  return splitThings(text) ?? (list && list !== SHOPPING ? oneChore(text) : undefined);
}

async function named(tool: string, slots: Slots, context: CommandContext): Promise<Command | undefined> {
  if (tool === 'list_names') return call(tool);
  const given = slots.shop ? SHOPPING : listName(slots.list?.replace(/^to buy$/i, SHOPPING));
  if (isMidTalk(context) && (slots.vague || (!given && tool !== 'list_create'))) return undefined;
  if (tool === 'list_create' && !given) return { tool, question: WHAT_NAME };
  if (given && given !== SHOPPING && given !== TO_DO) {
    // "Show me the bestseller list" is a question about the world, unless the user keeps such a list.
    const mustExist = ELSEWHERE.test(given) || !['list_add', 'list_create'].includes(tool);
    if (mustExist && !findList(await listLists(context.db), given)) return undefined;
  }
  const list = given ?? justUsed(context);
  // "Clear the list" may be about a list in the conversation, and is too costly to guess.
  if (!list && /clear|delete/.test(tool)) return undefined;
  if (!slots.items) return call(tool, { list });

  const items = entries(slots.items, list);
  if (tool === 'list_read') return items?.length === 1 ? call(tool, { list, item: items[0] }) : undefined;
  return items && call(tool, { items, list });
}

/** "Add milk", "and eggs" and "remove the bread", which name no list. */
async function unnamed(text: string, context: CommandContext): Promise<Command | undefined> {
  const addition = adding(text);
  const slots = addition ?? removing(text);
  const last = context.previous?.calls.at(-1);
  const justAdded = slots?.it && last?.tool === 'list_add' ? (last.arguments.items as string[]) : undefined;
  const items = slots?.items ? splitThings(slots.items) : justAdded;
  if (!items) return undefined;
  if (addition?.more && last?.tool !== 'list_add') return undefined;

  const list = justUsed(context) ?? (items.every(isGrocery) && !isMidTalk(context) ? SHOPPING : undefined);
  if (!list) return undefined;
  if (addition) return call('list_add', { items, list });
  const found = findList(await listLists(context.db), list);
  const texts = found?.items.map((entry) => entry.text) ?? [];
  const isThere = (item: string): boolean =>
    Boolean(found && findItem(found, item)) || (!item.includes(' ') && resembling(texts, item).length > 0);
  return items.every(isThere) ? call('list_remove', { items, list }) : undefined;
}

/** The answer to a question about near matches. */
async function nearMatch(text: string, { db, previous }: CommandContext): Promise<Command | undefined> {
  const { reply = '', calls = [] } = previous ?? {};
  if (!offerIn(reply) || !calls.some(({ tool }) => tool === 'list_remove')) return undefined;
  for (const { name, items: entries } of await listLists(db)) {
    const texts = reply.includes(`your ${name} list.`) ? entries.map((entry) => entry.text) : [];
    const taken = takeOffered(text, { reply, names: texts.map(quoted) });
    if (!taken) continue;
    const items = texts.filter((item) => taken.includes(quoted(item)));
    return items.length > 0
      ? call('list_remove', { items, list: name })
      : { tool: 'list_remove', question: LEFT_ALONE };
  }
  return undefined;
}

async function answer(text: string, { db, previous }: CommandContext): Promise<Command | undefined> {
  if (previous?.reply === WHAT_NAME) {
    const name = nameAnswer(text)?.list;
    return name && (listName(name) === TO_DO || splitThings(name))
      ? call('list_create', { list: listName(name) })
      : undefined;
  }
  const pending = previous?.reply.startsWith(WHICH_LIST) ? previous.calls.at(-1) : undefined;
  const list = pending?.tool.startsWith('list_') ? listName(whichAnswer(text)?.list) : undefined;
  if (!pending || !list) return undefined;
  const isAList = list === SHOPPING || list === TO_DO || findList(await listLists(db), list);
  return isAList ? call(pending.tool, { ...pending.arguments, list }) : undefined;
}

export const listCommand: CommandParser = async (request, context) => {
  // A pause before "and" is often transcribed as a full stop.
  const text = bareRequest(request).replace(/\. and /gi, ' and ');
  const answered = (await nearMatch(text, context)) ?? (await answer(text, context));
  if (answered) return answered;
  for (const [tool, match] of ACTIONS) {
    const slots = match(text);
    if (slots) return named(tool, slots, context);
  }
  return unnamed(text, context);
};
