import type { z } from 'zod';
import type { BeforeMigration } from '#db/migrate';
import type { FeatureProtocol } from '#protocol/feature';
import type { MethodsOf } from '#protocol/index';
import type { DataHooks } from './data-hooks.ts';
import type { Feature } from './feature.ts';
import type { Needs, Services } from './services.ts';

/** The small part of a feature that every command loads. If it has more than `load`, it is in `manifest.ts`. */
export interface Manifest {
  settings?: z.ZodRawShape;
  /**
   * Runs before the database opens, and throws to keep it shut. `onUpdate` says that a slow update has begun. Only one
   * feature may have it.
   */
  guardDatabase?(home: string, onUpdate: () => void, loadDataHooks: () => Promise<DataHooks[]>): BeforeMigration;
  load(): Promise<{ feature: FeatureDefinition }>;
}

type Created<Protocol extends FeatureProtocol> = Feature<MethodsOf<Protocol>> & {
  /** What the features after it in the list may ask for. */
  provides?: Partial<Services>;
};

export interface FeatureDefinition<
  Names extends keyof Services = keyof Services,
  Protocol extends FeatureProtocol = FeatureProtocol,
> {
  /** `create` is handed these alone. */
  needs: Names[];
  protocol?: Protocol;
  data?: DataHooks;
  create(services: Needs<Names>): Created<Protocol> | Promise<Created<Protocol>>;
}

export const defineFeature = <Names extends keyof Services = never, Protocol extends FeatureProtocol = FeatureProtocol>(
  definition: FeatureDefinition<Names, Protocol>,
): FeatureDefinition => definition;
