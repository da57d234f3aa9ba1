import { type Command, type CommandContext, type CommandParser, call } from '#agent/index';
import { currentFacts, factsNamed } from './facts.ts';
import { hasOffered, isNo, isYes, THE_OFFERED } from './forget/offers.ts';
import { corrected, factsInPlay } from './last-fact.ts';
import { MAX_FACT_CHARACTERS } from './limits.ts';
import { askIfItHolds } from './replies.ts';
import { shouldForget } from './second-person.ts';
import { contestsAmong } from './settle/contests.ts';
import { isInstruction } from './statements.ts';
import { keyWords, MIN_TELLING_WORDS } from './words.ts';

const OPENING = /^(?:(?:hey|ok|okay|and|also|sayso|please|(?:can|could|would|will) you|i want you to)[,\s]+)*/i;
const CLOSING = /(?:,? (?:please|thanks|thank you)|, ?ok(?:ay)?)?[.!? ]*$/i;

const SAVE =
  /^(?:(?:remember|(?:don't|do not) forget|keep in mind)(?:,? that,?| this:|:) (.+)|remember,? ((?:my|our|the|i|i'm|we)\b.+))$/i;
const SEARCH =
  /^(?:what do you (remember|know)|tell me (?:what|everything) you (remember|know)|what (?:did i tell|have i told) you) about (.+)$/i;
const LIST = /^(?:what do you remember|what have i (?:asked|told) you to remember)$/i;
const FORGET = /^forget (?:that (.+)|(the .+ (?:is|are) .+))$/i;
const FORGET_ABOUT =
  /^(?:you can )?(?:forget|erase) (?:(?:(?:what i (?:told you|said) )?about|where|when|who|what) (.+)|(my .+))$/i;
const FORGET_LAST = /^(?:(?:no|actually|wait),? )*forget (?:that|what i just (?:said|told you))$/i;
const CORRECTION =
  /^((?:(?:no|nope|actually|sorry|wait|that's (?:wrong|not right)|that is (?:wrong|not right))[,.!]? )*)(?:it's|it is|i meant?) (actually )?((?:[^\s,]+ ){0,3}?[^\s,]+)(?:,? not (.+))?$/i;
/** Asks for a fact to be kept in every session. */
export const EVERYWHERE = /,? (?:in|for|across) (?:all|every)(?: of)?(?: my)? sessions?\b,?/i;

const ACTIONS =
  'set|add|put|start|stop|cancel|remind|tell|send|text|call|email|play|turn|show|read|make|create|delete|remove|forget|remember|give|find|list|book|order|buy|open|switch|pause|check|look|search|write|convert|calculate';
const QUESTIONS = "what|what's|when|where|where's|who|how|why|which|can you|could you|will you|do you|is it|please";
/** A second sentence, or a second clause that asks for something. */
const COMPOUND = new RegExp(
  `[?;]|(?<!\\b(?:dr|mr|mrs|ms|st|[a-z]))[.!] \\S|\\b(?:then|and also)\\b|(?:,| and| but| so) (?:${ACTIONS}|${QUESTIONS})\\b`,
  'i',
);
/** Words that mean something only in the conversation or on the day that they are said. */
const NEEDS_CONTEXT =
  /^(?:it|he|she|they|this|that|those|these|his|her|their|him|them|for|when|time|one)\b|\b(?:conversation|chat|earlier|today|tonight|tomorrow|yesterday|(?:next|this|last) (?:week|month|year|\w+day)|i (?:need|have) to|instead|actually|any ?more|no longer|now)\b/i;
const STATES = /^(?:i|we) \S+ \S|\b(?:is|are|am|was|were|has|have|likes|loves|hates|prefers|lives|works)\b|'m\b/i;

/** In "remember that song I liked", "that" points at a thing. A statement opens with its subject, or has a plain verb. */
const OPENS_WITH_SUBJECT = /^(?:[Ii]|[Ww]e|[Mm]y|[Oo]ur|[Tt]he|\p{Lu}\S*)\b/u;

const standsAlone = (text: string): boolean => !COMPOUND.test(text) && !NEEDS_CONTEXT.test(text);

/** "Forget that" points at the whole of what was just said, and names no part of it. */
export const forgetsTheLast = (request: string): boolean =>
  FORGET_LAST.test(request.trim().replace(/\s+/g, ' ').replace(OPENING, '').replace(CLOSING, ''));

/** "That" is the one fact that the last exchange was about, or else the user's last statement. */
async function forgetLast(text: string, context: CommandContext): Promise<Command | undefined> {
  const [fact, another] = await factsInPlay(context);
  if (fact) return another ? undefined : call('memory_forget', { fact: fact.text });
  const { request = '', calls = [] } = context.previous ?? {};
  // After a remark about anything else, a bare "forget that" may only mean "never mind".
  const isMeant =
    /^(?:i|my|we|our)\b/i.test(request) || (/just/i.test(text) && keyWords(request).length >= MIN_TELLING_WORDS);
  const isStatement = calls.length === 0 && isMeant && !COMPOUND.test(request);
  return isStatement && request.length <= MAX_FACT_CHARACTERS ? call('memory_forget', { fact: request }) : undefined;
}

async function correctLast(text: string, context: CommandContext): Promise<Command | undefined> {
  const [, objection, actually, value, wrong] = CORRECTION.exec(text) ?? [];
  if (!value || !(objection || actually || wrong) || !standsAlone(value)) return undefined;
  const correction = corrected(await factsInPlay(context), value, wrong);
  return correction && call('memory_save', correction);
}

/** A yes or a no to what the last reply offered to forget. */
async function answerOffer(request: string, context: CommandContext): Promise<Command | undefined> {
  const { db, conversationId, previous } = context;
  if (!conversationId || !previous?.calls.some(({ tool }) => tool === 'memory_forget')) return undefined;
  if (!previous.reply.endsWith('?') || !(isYes(request) || isNo(request))) return undefined;
  const fact = (await currentFacts(context)).find((one) => previous.reply === shouldForget(one));
  if (!fact && !(await hasOffered(db, conversationId))) return undefined;
  return isYes(request)
    ? call('memory_forget', { fact: fact?.text ?? THE_OFFERED })
    : { tool: 'memory_forget', question: 'All right, that stays.' };
}

/** A yes or a no to whether an older fact still holds. */
async function answerDoubt(request: string, context: CommandContext): Promise<Command | undefined> {
  const reply = context.previous?.reply;
  if (!reply?.endsWith('?') || !(isYes(request) || isNo(request))) return undefined;
  const contest = (await contestsAmong(context)).find(({ older }) => reply.endsWith(askIfItHolds(older)));
  if (!contest) return undefined;
  const { older, newer } = contest;
  return call('memory_save', isYes(request) ? { fact: older.text } : { fact: newer.text, replaces: older.text });
}

/** Saves, corrects, lists, looks up and forgets facts, when the request is in English and is nothing more than that. */
export const memoryCommands: CommandParser = async (request, context) => {
  if (request.length > MAX_FACT_CHARACTERS) return undefined;
  const answer = (await answerOffer(request, context)) ?? (await answerDoubt(request, context));
  if (answer) return answer;
  const spoken = request.trim().replaceAll('’', "'").replace(/\s+/g, ' ').replace(EVERYWHERE, '');
  const opening = OPENING.exec(spoken)?.[0] ?? '';
  const text = spoken.slice(opening.length).replace(CLOSING, '');

  if (LIST.test(text)) return call('memory_search', { about: 'me' });
  const [, verb, toldVerb, about] = SEARCH.exec(text) ?? [];
  if (about && standsAlone(about) && !/^you(rself)?$/i.test(about)) {
    // "What do you know about Rome?" is a general question.
    const general = /know/i.test(verb ?? toldVerb ?? '') && !/^(me$|us$|my |our )/i.test(about);
    return general ? undefined : call('memory_search', { about });
  }

  // "Remember that time we got lost?" is a question.
  if (spoken.endsWith('?') && !/\byou\b/i.test(opening)) return undefined;
  const [, marked, unmarked] = SAVE.exec(text) ?? [];
  const fact = marked ?? unmarked ?? '';
  const isStatement = STATES.test(fact) || (marked?.includes(' ') && OPENS_WITH_SUBJECT.test(fact));
  if (isStatement && standsAlone(fact)) return call('memory_save', { fact });
  const instruction = text.replace(/^remember(?: to|:|,) /i, '');
  if (isInstruction(instruction) && !COMPOUND.test(instruction.replace(/^from now on,/i, ''))) {
    return call('memory_save', { fact: instruction });
  }

  const unwanted = FORGET.exec(text)?.slice(1).join('');
  if (unwanted && STATES.test(unwanted) && standsAlone(unwanted) && !/^i (said|asked)\b/i.test(unwanted)) {
    return call('memory_forget', { fact: unwanted });
  }
  // "Forget my timer" names no fact, and is not about memory.
  const subject = FORGET_ABOUT.exec(text)?.slice(1).join('');
  if (subject && !FORGET_LAST.test(text) && standsAlone(subject) && (await factsNamed(context, subject)).length > 0) {
    return call('memory_forget', { fact: subject });
  }
  return FORGET_LAST.test(text) ? forgetLast(text, context) : correctLast(text, context);
};
