import { z } from 'zod';
import { hostEventSchema } from '#protocol/events';
import { liveEventSchema, liveMethods } from '#protocol/live';
import { hostMethods } from '#protocol/methods';
import { clientMessageSchema, hostMessageSchema } from '#protocol/wire';

/** Local methods name files and carry keys, so they stay on the home's private socket. */
export const networkMethods = { ...hostMethods, ...liveMethods };

export type JsonSchema = z.core.JSONSchema.JSONSchema;

export interface ProtocolSchema {
  methods: Record<string, { about: string; http: boolean; params: JsonSchema; result: JsonSchema }>;
  clientMessage: JsonSchema;
  hostMessage: JsonSchema;
  hostEvent: JsonSchema;
  liveEvent: JsonSchema;
}

const toHost = (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'input' });
const fromHost = (schema: z.ZodType): JsonSchema => z.toJSONSchema(schema, { io: 'output' });

/** A JSON Schema for everything that crosses the network. */
export function protocolSchema(): ProtocolSchema {
  const methods = Object.entries(networkMethods).map(([name, { about, params, result }]) => [
    name,
    { about, http: name in hostMethods, params: toHost(params), result: fromHost(result) },
  ]);
  return {
    methods: Object.fromEntries(methods),
    clientMessage: toHost(clientMessageSchema),
    hostMessage: fromHost(hostMessageSchema),
    hostEvent: fromHost(hostEventSchema),
    liveEvent: fromHost(liveEventSchema),
  };
}
