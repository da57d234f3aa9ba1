import type { Client } from '#client/client';
import { type Checked, t } from '#ui/index.ts';
import type {} from '../protocol.ts';

/** Says which place was found, because many share a name. */
export async function checkPlace(place: string, client: Client): Promise<Checked> {
  const language = document.documentElement.lang;
  const found = await client.call('weather.locate', { place, language }).catch(() => undefined);
  if (!found) return { doubt: t('The weather service did not answer, so “{place}” is not checked.', { place }) };
  if (!found.isKnown)
    throw new Error(t('There is no place “{place}”. Check the spelling, or try a larger town nearby.', { place }));
  return { note: found.name && t('The weather is for {name}.', { name: found.name }) };
}
