import type { Context } from '../context/context.ts';
import { namesWithin, respell } from '../context/names.ts';
import { chooseInContext } from './in-context.ts';
import { withoutLoop } from './loops.ts';
import type { Decoder } from './network.ts';
import type { PlainText, Reading } from './read-window.ts';
import { type Found, sum } from './search.ts';
import { wordOdds } from './word-odds.ts';

/** A second look pays when Whisper itself expects this share of its words to be wrong. */
const DOUBTFUL_SHARE = 0.22;
/** Below this probability a word may well be wrong. One that was expected needs far less support from the sound. */
const UNSURE = { other: 0.3, expected: 0.02 };
/** How many words before and after an unsure one may belong to the same name. */
const AROUND = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
] as const;

/** What Whisper makes of a window, given what is expected. */
export interface Look {
  text: string;
  language: string;
  words: { word: string; probability: number; isExpected: boolean }[];
}

export async function lookInContext(
  decoder: Decoder,
  plain: PlainText,
  reading: Reading,
  context: Context,
): Promise<Look> {
  const chosen = await chooseInContext({ ...reading, decoder, plain }, context, plain.language);
  return plainLook({ ...chosen, language: plain.language }, reading, context);
}

/** The look at a text as it stands. With no `others`, it is not known to be a sentence. */
export function plainLook(
  chosen: Found & { language: string; others?: number },
  { vocabulary }: Reading,
  context: Context,
): Look {
  const { language } = chosen;
  const text = vocabulary.text(withoutLoop(chosen.tokens));
  const named = namesWithin(text, context.names).flatMap(({ start, end }) => text.slice(start, end).split(/[\s'-]/));
  const words = wordOdds(chosen, vocabulary).map((odds) => ({
    ...odds,
    isExpected: chosen.others === 0 || named.includes(odds.word),
  }));
  return withAlikeNames({ text: respell(text, context.names), language, words }, context);
}

/** Puts a name in the place of unsure words that sound like it. It stays as unsure as they were. */
function withAlikeNames(look: Look, { soundsLike }: Context): Look {
  let { text, words } = look;
  for (const unsure of look.words.filter(({ probability, isExpected }) => !isExpected && probability < UNSURE.other)) {
    const at = words.indexOf(unsure);
    const [best] = (at < 0 ? [] : AROUND)
      .map(([before, after]) => words.slice(Math.max(0, at - before), at + after + 1))
      .filter((run) => run.every(({ isExpected }) => !isExpected))
      .flatMap((run) => {
        const said = run.map(({ word }) => word).join(' ');
        const alike = soundsLike(said);
        // Words that stand twice, or also within another, cannot be told apart in the text.
        return alike && text.split(said).length === 2 ? [{ run, said, ...alike }] : [];
      })
      .sort((a, b) => a.distance - b.distance);
    if (!best) continue;
    text = text.replace(best.said, () => best.name);
    words = words.flatMap((one) => (one === unsure ? { ...one, word: best.name } : best.run.includes(one) ? [] : one));
  }
  return { ...look, text, words };
}

export function unsureWords({ words }: Look): string[] | undefined {
  const unsure = words.filter(({ probability, isExpected }) => probability < UNSURE[isExpected ? 'expected' : 'other']);
  return unsure.length > 0 ? unsure.map(({ word }) => word) : undefined;
}

/** An expected word counts only if it was chosen against the sound. */
export const isDoubtful = ({ words }: Look): boolean =>
  sum(words.map(({ probability, isExpected }) => (isExpected && probability >= UNSURE.other ? 0 : 1 - probability))) >
  DOUBTFUL_SHARE * words.length;
