import type { guidanceLocalMethods, guidanceMethods } from '#protocol/guidance';
import type { Guided } from '#turn/guided';
import type { Feature, FeatureHost, TurnScope } from '../feature.ts';
import type { MemoryFeature } from '../memory/feature.ts';

export interface GuidanceFeature extends Feature<keyof typeof guidanceMethods | keyof typeof guidanceLocalMethods> {
  forTurn(scope: TurnScope): Guided;
}

export async function createGuidanceFeature(_host: FeatureHost & { memory: MemoryFeature }): Promise<GuidanceFeature> {
  return { handlers: () => ({}), forTurn: () => ({}) };
}
