import type { CoreServices, Feature, FeatureDefinition, Needs, Services } from '#agent/index';

/** Creates the features in order, into `features`. Returns the core's services with those that the features provide. */
export async function createFeatures(
  definitions: FeatureDefinition[],
  core: CoreServices & Partial<Services>,
  features: Feature[],
): Promise<Services> {
  const services = { ...core } as Services;
  for (const { needs, create } of definitions) {
    const missing = needs.find((name) => !(name in services));
    if (missing) throw new Error(`A feature needs "${missing}", which no feature before it in the list provides.`);
    const handed = Object.fromEntries(needs.map((name) => [name, services[name]])) as Needs<keyof Services>;
    const { provides, ...feature } = await create(handed);
    Object.assign(services, provides);
    features.push(feature);
  }
  return services;
}
