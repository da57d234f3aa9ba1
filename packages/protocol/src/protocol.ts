import { z } from 'zod';
import { announcementEvent, CORE_TOPICS, type HostEvent, turnEvents } from './events.ts';
import type { FeatureProtocol } from './feature.ts';
import { liveMethods } from './live.ts';
import type { Method } from './method.ts';
import { hostMethods, localMethods } from './methods.ts';

export type MethodTable = Record<string, Method>;

/** The schemas of a host with these features. */
export interface Protocol {
  /** The methods that each transport offers. Only the private socket in the home has them all. */
  methods: Record<'http' | 'webSocket' | 'privateSocket', MethodTable>;
  event: z.ZodType<HostEvent>;
}

export function protocolOf(features: FeatureProtocol[]): Protocol {
  const http: MethodTable = Object.assign({}, hostMethods, ...features.map(({ methods }) => methods));
  const webSocket = { ...http, ...liveMethods };
  const privateSocket = Object.assign({}, webSocket, localMethods, ...features.map((one) => one.localMethods));
  const kind = z.enum([...features.flatMap(({ announcements = [] }) => announcements), 'background']);
  const what = z.enum([...CORE_TOPICS, ...features.flatMap(({ topics = [] }) => topics)]);
  const event: z.ZodType = z.discriminatedUnion('type', [
    ...turnEvents,
    announcementEvent(kind),
    z.object({ type: z.literal('changed'), what }).describe('Fetch it again.'),
    ...features.flatMap(({ events = [] }) => events),
  ]);
  return { methods: { http, webSocket, privateSocket }, event: event as z.ZodType<HostEvent> };
}
