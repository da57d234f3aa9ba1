import { isConjunction, mayHoldSeveral } from '../clauses.ts';
import { borneOut } from '../draw/read-messages.ts';
import type { AtStake, Questions, Verdict } from '../questions.ts';
import { keyWords, plain } from '../words.ts';

/** `surviving` are the parts of a replaced fact that are still true. */
export type Judgement = { verdict: Verdict; surviving: string[] };

const letters = (text: string): string => plain(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The fact as one statement for each of its values, or nothing if the model's parts lose a word of it. */
async function partsOf(questions: Questions, fact: string): Promise<string[]> {
  const parts = borneOut(await questions.factsIn([{ text: fact }]), { text: fact });
  const kept = keyWords(parts.join(' '));
  const lost = keyWords(fact).filter((word) => !kept.includes(word) && !isConjunction(word));
  return parts.length > 1 && lost.length === 0 ? parts : [];
}

/**
 * What a later fact does to an earlier one. `said` is the later one in the words that came with it, which may show that it
 * is a correction. A fact with several values is replaced only part by part, and stays whole if it cannot be taken apart.
 */
export async function judge(
  questions: Questions,
  { earlier, later, said, atStake }: { earlier: string; later: string; said: string; atStake: AtStake },
): Promise<Judgement> {
  // Only a mark differs, as between the passwords "blue" and "blue!".
  if (letters(earlier) === letters(later)) return { verdict: 'replaces', surviving: [] };
  const verdict = await questions.compare(earlier, said, atStake);
  if (verdict !== 'replaces' || !mayHoldSeveral(earlier)) return { verdict, surviving: [] };

  const parts = await partsOf(questions, earlier);
  const surviving: string[] = [];
  for (const part of parts) if ((await questions.compare(part, said, atStake)) !== 'replaces') surviving.push(part);
  return surviving.length === parts.length ? { verdict: 'doubt', surviving: [] } : { verdict, surviving };
}
