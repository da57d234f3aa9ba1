import { dropsAValue } from '../clauses.ts';
import { MAX_FACT_CHARACTERS } from '../limits.ts';
import type { Questions } from '../questions.ts';
import { firstPerson } from '../second-person.ts';
import { namesSecret } from '../secrets/signs.ts';
import { sentencesOf, withoutFullStop } from '../words.ts';
import { onlyAsks } from './plain-statements.ts';
import { asGiven, isInOwnWords, isQuoted, sentenceStating, withoutQuotations } from './quotation.ts';

/** A longer message is not kept whole in place of a model's wording. */
const MAX_WHOLE_CHARACTERS = 200;

interface Message {
  text: string;
  before?: string;
}

/** One short line, all of it the user's own. */
export const canBeKeptWhole = (text: string): boolean =>
  text.length <= MAX_WHOLE_CHARACTERS && !text.includes('\n') && withoutQuotations(text) === text;

/** The wordings that the message bears out, as the user spelled them. A sentence whose list they cut short is kept whole. */
export function borneOut(wordings: string[], { text: message, before }: Message): string[] {
  const facts = wordings
    .map((wording) => withoutFullStop(firstPerson(wording)))
    .filter((fact) => fact.length <= MAX_FACT_CHARACTERS && isQuoted({ fact, message, before }))
    .map((fact) => asGiven(fact, message, namesSecret(fact)));
  const whole = facts.map((fact) => {
    const sentence = withoutFullStop(sentenceStating(fact, message));
    return sentence.length <= MAX_FACT_CHARACTERS && dropsAValue(sentence, facts) ? sentence : fact;
  });
  return [...new Set(whole)];
}

/** A small model finds facts where there are none, so it is first asked whether there are any, and then about each. */
async function readOne(questions: Questions, message: Message): Promise<string[]> {
  const text = withoutFullStop(message.text);
  // It would answer a question, or take it for the fact that it asks about.
  const telling =
    withoutFullStop(
      sentencesOf(text)
        .filter((one) => !onlyAsks(one.trim()))
        .join(''),
    ) || text;
  const kind = await questions.kindOf(telling);
  if (kind === 'other') return [];
  const isShortWish = kind === 'wish' && canBeKeptWhole(telling);
  if (isShortWish && sentencesOf(telling).length === 1) return [telling];
  const wordings = await questions.factsIn([{ ...message, text: telling }]);
  const facts = borneOut(wordings, message);
  if (facts.length === 0 && isShortWish) return [telling];
  // It saw something and put it in words of its own, so the user's are kept.
  const isReworded = wordings.some((fact) =>
    isInOwnWords({ fact, said: `${message.before ?? ''} ${text}`, share: 0.5 }),
  );
  if (facts.length === 0) return isReworded && canBeKeptWhole(telling) && !/[?？]/.test(telling) ? [telling] : [];
  if (facts.length === 1) return facts;
  const lasting: string[] = [];
  for (const fact of facts) if ((await questions.kindOf(fact)) !== 'other') lasting.push(fact);
  return lasting;
}

/** The facts and wishes of each message. A fact that several bear out is the last one's. */
export async function readMessages(questions: Questions, messages: Message[]): Promise<string[][]> {
  if (questions.isSmall) return Promise.all(messages.map((message) => readOne(questions, message)));
  const wordings = await questions.factsIn(messages);
  const sources = wordings.map((wording) => messages.findLastIndex((one) => borneOut([wording], one).length > 0));
  return messages.map((message, index) =>
    borneOut(
      wordings.filter((_, at) => sources[at] === index),
      message,
    ),
  );
}
