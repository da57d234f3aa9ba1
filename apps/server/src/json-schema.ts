import { z } from 'zod';
import { liveEventSchema } from '#protocol/live';
import type { Protocol } from '#protocol/protocol';
import { clientMessageSchema, hostMessageSchema } from '#protocol/wire';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const toHost = (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'input' });
const fromHost = (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'output' });

/** A JSON Schema for everything that crosses the network. */
export function protocolSchema({ methods: { http, webSocket }, event }: Protocol) {
  const methods = Object.entries(webSocket).map(
    ([name, { about, params, result }]) =>
      [name, { about, http: name in http, params: toHost(params), result: fromHost(result) }] as const,
  );
  return {
    methods: Object.fromEntries(methods),
    clientMessage: toHost(clientMessageSchema),
    hostMessage: fromHost(hostMessageSchema(event)),
    hostEvent: fromHost(event),
    liveEvent: fromHost(liveEventSchema),
  };
}
