import type { Decoder } from './network.ts';
import { type PlainText, type Reading, readWindow } from './read-window.ts';

/** Longer speech shows its language well enough. */
export const MAX_DOUBTED_SECONDS = 4;
/** A text that was really spoken has about this log-probability at best, so a rival further behind is not read. */
const BEST_TEXT = -1;

/**
 * Whisper may take a short phrase for a language that is foreign to this home, and then writes words that it hardly
 * believes. The phrase is read in the likeliest of the home's languages too, and the language and the words decide together.
 */
export async function inHomeLanguage(decoder: Decoder, plain: PlainText, reading: Reading): Promise<PlainText> {
  const { vocabulary, leaning } = reading;
  if (!leaning || leaning(plain.language) > 0) return plain;
  const [opening] = (await decoder.feed([{ tokens: [vocabulary.start] }])).flat();
  const oddsOf = (language: string): number =>
    (opening?.next[vocabulary.languages.get(language) as number] as number) + leaning(language);
  const scoreOf = ({ language, confidence, tokens }: PlainText): number =>
    oddsOf(language) + confidence.meanLogProb * (tokens.length + 1);

  const [language] = [...vocabulary.languages.keys()].filter(leaning).sort((a, b) => oddsOf(b) - oddsOf(a));
  if (!language || oddsOf(language) + BEST_TEXT < scoreOf(plain)) return plain;
  const rival = await readWindow(decoder, { ...reading, language, leaning: undefined, draft: [] });
  return rival.ended && scoreOf(rival) > scoreOf(plain) ? rival : plain;
}
