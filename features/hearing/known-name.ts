import { type Feature, type Heard, mayUse, type Reheard } from '#agent/index';
import { previousExchange } from '#agent/loop/history';
import { spokenNames } from '#agent/spoken-names';
import { homophonesOf } from '#language/homophones';
import { common, fold } from '#language/matcher/index';
import { MAX_NAME_WORDS } from './correction.ts';
import { replaced, runsIn } from './runs.ts';

/** A longer request is seldom a command. */
const MAX_WORDS = 14;
/** Each guess costs a reading of the request. */
const MAX_GUESSES = 6;

/**
 * A spoken request that is no command as it was written, but is one with a known name in the place of words that sound
 * like it: "turn on the whole light". A name that only nearly sounds so counts as doubtful.
 */
export async function withKnownName(features: readonly Feature[], heard: Heard): Promise<Reheard | undefined> {
  const { text, history, catalog, context } = heard;
  const { language, now, device } = context;
  if (runsIn(text, 1).length > MAX_WORDS) return undefined;
  const previous = previousExchange({ history, now });
  if (await catalog.understand(text, previous)) return undefined;

  const usable = features.filter(({ access }) => mayUse(device, access));
  const names = [...new Set((await spokenNames(usable, context)).map(({ name }) => name))];
  const guesses = runsIn(text, MAX_NAME_WORDS).flatMap((run) => {
    const { names: alike, isSame } = homophonesOf(run.text, names, language);
    const isKept =
      alike.length === 0 ||
      alike.some((name) => fold(name) === fold(run.text)) ||
      common.readAll('function_word', run.text, language).length > 0;
    return isKept ? [] : alike.map((name) => ({ name, isSame, text: replaced(text, run, name) }));
  });

  const byMeaning = new Map<string, Reheard>();
  const same = guesses.filter(({ isSame }) => isSame);
  for (const guess of (same.length > 0 ? same : guesses).slice(0, MAX_GUESSES)) {
    const { command } = (await catalog.understand(guess.text, previous)) ?? {};
    if (command) byMeaning.set(JSON.stringify(command), { text: guess.text, unsure: guess.isSame ? [] : [guess.name] });
  }
  return byMeaning.size === 1 ? [...byMeaning.values()][0] : undefined;
}
