import type { DataHooks } from '#agent/data-hooks';
import type { FeatureDefinition, Manifest } from '#agent/define-feature';
import { type Protocol, protocolOf } from '#protocol/protocol';
import { type KnownSettings, knownSettings } from './settings/known.ts';
import { type SettingsAccess, settingsAccess } from './settings/settings.ts';

/** Sayso with a list of features: all their settings, and the way to load them. */
export interface Installation extends KnownSettings, SettingsAccess {
  manifests: Manifest[];
  loadFeatures(): Promise<FeatureDefinition[]>;
  loadDataHooks(): Promise<DataHooks[]>;
  loadProtocol(): Promise<Protocol>;
}

export function installationOf(manifests: Manifest[]): Installation {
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
