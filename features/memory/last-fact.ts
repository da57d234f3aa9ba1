import type { CommandContext } from '#agent/index';
import { currentFacts, type Fact } from './facts.ts';
import { has, openings } from './grammar.ts';
import { splitValue } from './statements.ts';
import { keyWords, plain } from './words.ts';

/** The facts that the last exchange stated or read back, which "that" may mean. */
export async function factsInPlay({ db, sessionId, previous }: CommandContext): Promise<Fact[]> {
  if (!previous) return [];
  const facts = await currentFacts({ db, sessionId });
  const saved = previous.calls
    .filter(({ tool }) => tool === 'memory_save')
    .map((call) => plain(String(call.arguments.fact)));
  const stated = /[?？]/.test(previous.request) ? saved : [...saved, plain(previous.request)];
  const told = facts.filter(({ text }) =>
    stated.some((said) => ` ${said.replace(/[.,!]/g, '')} `.includes(` ${plain(text).replace(/[.,!]/g, '')} `)),
  );
  if (told.length > 0 || !['first_person', 'keep'].some((rule) => has(rule, previous.request))) return told;

  const [replied, exchanged] = [keyWords(previous.reply), keyWords(`${previous.request} ${previous.reply}`)];
  return facts.filter(({ text }) => {
    const words = keyWords(text);
    return replied.includes(words.at(-1) ?? '') && words.every((word) => exchanged.includes(word));
  });
}

const shapeOf = (value: string, language: string): string =>
  [
    openings('value_opening', value, language)[0]?.value,
    /\d/.test(value),
    /^\p{Lu}/u.test(value),
    /^\p{Ll}+ing\b/u.test(value),
  ].join();

/** The one fact in play that could have this value, reworded to have it. `wrong` is the old value, if the user gave it. */
export function corrected(
  facts: Fact[],
  { value, wrong, language }: { value: string; wrong?: string; language: string },
): { fact: string; replaces: string } | undefined {
  const parts = facts.flatMap(({ text }) => {
    const split = splitValue(text);
    return split ? { text, ...split } : [];
  });
  const alike = parts.filter((old) =>
    wrong ? plain(old.value) === plain(wrong) : plain(old.value).slice(0, 3) === plain(value).slice(0, 3),
  );
  const [old, another] =
    alike.length > 0 || wrong
      ? alike
      : parts.filter((one) => shapeOf(one.value, language) === shapeOf(value, language));
  if (!old || another) return undefined;
  const spelled = /^\p{Lu}/u.test(old.value) ? value.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) : value;
  return { fact: old.subject + spelled, replaces: old.text };
}
