import { type Command, call, defineSentences, type ReadingContext, type Sentences } from '#agent/index';
import { languages } from '#language/files';
import { says } from '#language/matcher/index';
import { factsNamed } from './facts.ts';
import { hasOffered, THE_OFFERED } from './forget/offers.ts';
import { grammar, has, opensWith } from './grammar.ts';
import { corrected, factsInPlay } from './last-fact.ts';
import { MAX_FACT_CHARACTERS } from './limits.ts';
import { say, sayOf } from './replies.ts';
import { contestsAmong } from './settle/contests.ts';
import { keyWords, MIN_TELLING_WORDS, sentencesOf } from './words.ts';

/** "Remember that I was in Rome?" asks, and tells nothing. */
const isQuestion = ({ request, language }: ReadingContext): boolean =>
  /[?？]\s*$/.test(request) && !has('could_you', request, language);

/** With no pause before it, the last word of "my dog is called Jarvis" is no courtesy. */
function dropsNoWord({ request, free, language }: ReadingContext): boolean {
  const rest = request.slice(Math.max(...free.map(([, end]) => end)));
  return !/^\s*[\p{L}\p{N}]/u.test(rest) || ['filler', 'everywhere'].some((rule) => opensWith(rule, rest, language));
}

const isOrder = (context: ReadingContext): boolean => !isQuestion(context) && dropsNoWord(context);

/** "That" is the one fact that the last exchange was about, or else the user's last statement. */
async function forgetLast(isPointed: boolean, context: ReadingContext): Promise<Command | undefined> {
  const [fact, another] = await factsInPlay(context);
  if (fact) return another ? undefined : call('memory_forget', { fact: fact.text });
  const { request = '', calls = [] } = context.previous ?? {};
  // After a remark about anything else, a bare "forget that" may only mean "never mind".
  const isMeant = opensWith('first_person', request) || (isPointed && keyWords(request).length >= MIN_TELLING_WORDS);
  const isOneStatement =
    sentencesOf(request.trim()).length === 1 &&
    !/[?？]/.test(request) &&
    !has('second_request', request, context.language);
  const isErasable = calls.length === 0 && isMeant && isOneStatement && request.length <= MAX_FACT_CHARACTERS;
  return isErasable ? call('memory_forget', { fact: request }) : undefined;
}

/** A yes or a no to a question that ended a call which succeeded: what else to erase, or whether an older fact holds. */
async function answer(isYes: boolean, context: ReadingContext): Promise<Command | undefined> {
  const { db, conversationId, previous, language } = context;
  if (!conversationId || !previous?.reply.endsWith('?') || previous.pending) return undefined;
  if (previous.calls.some(({ tool }) => tool === 'memory_forget') && (await hasOffered(db, conversationId))) {
    return isYes
      ? call('memory_forget', { fact: THE_OFFERED })
      : { tool: 'memory_forget', question: say(language, 'stays') };
  }
  const contest = (await contestsAmong(context)).find(({ older }) =>
    languages().some((one) => previous.reply.endsWith(sayOf(one, 'still_true', older))),
  );
  if (!contest) return undefined;
  const { older, newer } = contest;
  return call('memory_save', isYes ? { fact: older.text } : { fact: newer.text, replaces: older.text });
}

/** "Forget that" points at the whole of what was just said, and names no part of it. */
export const forgetsTheLast = (request: string): boolean => says(grammar, 'forget_last', request);

/** `saved` resolves once what the last turn plainly stated is stored: "actually it's Anna" may come hard upon "I'm Ann". */
export const memorySentences = (saved: () => Promise<unknown>): Sentences =>
  defineSentences({
    grammar,
    commands: {
      save: ({ fact }: { fact: string }, context) => (isOrder(context) ? call('memory_save', { fact }) : undefined),
      list: () => call('memory_search', { about: 'me' }),
      search: ({ about }: { about: string }) => call('memory_search', { about }),
      forget: ({ fact }: { fact: string }, context) => (isOrder(context) ? call('memory_forget', { fact }) : undefined),
      // "Forget my timer" names no fact, and is not about memory.
      async forget_known({ about }: { about: string }, context) {
        await saved();
        const isKnown = isOrder(context) && (await factsNamed(context, about)).length > 0;
        return isKnown ? call('memory_forget', { fact: about }) : undefined;
      },
      forget_last: ({ isPointed = false }: { isPointed?: boolean }, context) =>
        isQuestion(context) ? undefined : saved().then(() => forgetLast(isPointed, context)),
      async correct({ new: value, wrong }: { new: string; wrong?: string }, context) {
        await saved();
        const correction =
          isOrder(context) && corrected(await factsInPlay(context), { value, wrong, language: context.language });
        return correction ? call('memory_save', correction) : undefined;
      },
      agree: (_captures, context) => answer(true, context),
      decline: (_captures, context) => answer(false, context),
    },
  });
