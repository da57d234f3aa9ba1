import { namesTakenBy } from '#language/matcher/outline';
import { logFailure } from '#runtime/log';
import type { Feature, SpokenName } from './feature.ts';
import type { CommandContext } from './tools/command.ts';

const MAX_NAMES_OF_FEATURE = 2000;
const MAX_NAME_CHARACTERS = 60;

type Named = Exclude<SpokenName, string>;

async function namesOf(feature: Feature, context: CommandContext): Promise<Named[]> {
  const sources = (feature.commands ?? []).flatMap(({ grammar }) => namesTakenBy(grammar));
  const loaded = await Promise.all([feature.names?.(context) ?? [], ...sources.map((load) => load(context as never))]);
  const names = loaded.flat().map((known) => (typeof known === 'string' ? { name: known } : known));
  return names.filter(({ name }) => name.length <= MAX_NAME_CHARACTERS).slice(0, MAX_NAMES_OF_FEATURE);
}

/** The names that these features know. One whose names cannot be read gives none. */
export async function spokenNames(features: readonly Feature[], context: CommandContext): Promise<Named[]> {
  const named = features.map((one) => namesOf(one, context).catch(logFailure('reading names for hearing failed')));
  return (await Promise.all(named)).flatMap((names) => names ?? []);
}
