import type { FeatureDefinition, Manifest } from '#agent/define-feature';
import { protocolOf } from '#protocol/protocol';
import { knownSettings } from './settings/known.ts';
import { settingsAccess } from './settings/settings.ts';

/** Sayso with a list of features: all their settings, and the way to load them. */
export function installationOf(manifests: Manifest[]) {
  const known = knownSettings(manifests.flatMap(({ settings }) => (settings ? [settings] : [])));
  const loadFeatures = (): Promise<FeatureDefinition[]> =>
    Promise.all(manifests.map(async ({ load }) => (await load()).feature));
  return {
    ...known,
    ...settingsAccess(known),
    manifests,
    loadFeatures,
    loadDataHooks: async () => (await loadFeatures()).flatMap(({ data }) => data ?? []),
    loadProtocol: async () => protocolOf((await loadFeatures()).flatMap(({ protocol }) => protocol ?? [])),
  };
}

export type Installation = ReturnType<typeof installationOf>;
