import type { devicesLocalMethods, devicesMethods } from '#protocol/devices';
import type { Feature, FeatureHost } from '../feature.ts';

export type DevicesFeature = Feature<keyof typeof devicesMethods | keyof typeof devicesLocalMethods>;

export async function createDevicesFeature(_host: FeatureHost): Promise<DevicesFeature> {
  return { handlers: () => ({}) };
}
