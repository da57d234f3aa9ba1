import { useQuery } from '#ui/index.ts';
import type { Shown } from './model-choice.ts';

/** The host's settings by name, kept current. */
export function useShownSettings(): { shown?: Shown; error?: string } {
  const { data, error } = useQuery('settings.list', {}, 'settings');
  return { shown: data && (Object.fromEntries(data.settings.map((one) => [one.name, one])) as Shown), error };
}
