import type { JSONSchema7, JSONValue } from '@ai-sdk/provider';
import type { GbnfJsonSchema } from 'node-llama-cpp';

type Schema = JSONSchema7 | boolean;

/** llama.cpp unrolls a bounded repetition, and refuses a long one. The caller's own validation still applies. */
const MAX_UNROLLED = 200;
const ANY_SCALAR = { type: ['string', 'number', 'boolean', 'null'] } as const;

const bound = (limit: number | undefined): number | undefined => ((limit ?? 0) > MAX_UNROLLED ? undefined : limit);

/**
 * A JSON Schema in the dialect that node-llama-cpp makes grammars from. That dialect has no optional properties, so
 * they become nullable; `withoutAddedNulls` undoes it.
 */
export function grammarSchema(schema: Schema): GbnfJsonSchema {
  function convert(node: Schema): object {
    if (typeof node === 'boolean') return ANY_SCALAR;
    const { description, type } = node;
    const choices =
      node.anyOf ?? node.oneOf ?? (Array.isArray(type) ? type.map((one) => ({ ...node, type: one })) : undefined);
    if (choices) return { description, oneOf: choices.map(convert) };
    if (node.$ref) return { $ref: node.$ref.replace('#/definitions/', '#/$defs/') };
    if (node.const !== undefined) return { description, const: node.const };
    if (node.enum) return { description, enum: node.enum };
    if (type === 'string') {
      if (['date', 'time', 'date-time'].includes(node.format ?? '')) return { description, type, format: node.format };
      return { description, type, minLength: bound(node.minLength), maxLength: bound(node.maxLength) };
    }
    if (type === 'array') {
      const { items = true } = node;
      const contents = Array.isArray(items) ? { prefixItems: items.map(convert) } : { items: convert(items) };
      return { description, type, ...contents, minItems: bound(node.minItems), maxItems: bound(node.maxItems) };
    }
    if (type !== 'object') return type ? { description, type } : ANY_SCALAR;
    if (!node.properties)
      return { description, type, additionalProperties: convert(node.additionalProperties ?? true) };
    const properties = mapValues(node.properties, (property, name) =>
      node.required?.includes(name) || allowsNull(property)
        ? convert(property)
        : { description: (property as JSONSchema7).description, oneOf: [convert(property), { type: 'null' }] },
    );
    return { description, type, properties };
  }
  const definitions = typeof schema === 'object' ? (schema.$defs ?? schema.definitions) : undefined;
  return { ...convert(schema), $defs: definitions && mapValues(definitions, convert) } as GbnfJsonSchema;
}

/** Leaves out each property that is null and not required. */
export function withoutAddedNulls(value: unknown, schema: Schema | undefined): JSONValue {
  if (typeof schema !== 'object' || typeof value !== 'object' || value === null) return value as JSONValue;
  const branches = (schema.anyOf ?? schema.oneOf)?.filter(
    (branch: Schema) => typeof branch === 'object' && branch.type !== 'null',
  );
  if (branches?.length === 1) return withoutAddedNulls(value, branches[0]);
  if (Array.isArray(value)) return value.map((item) => withoutAddedNulls(item, schema.items as Schema));
  const { properties, required = [] } = schema;
  const kept = Object.entries(value).filter(([name, item]) => item !== null || !properties || required.includes(name));
  return Object.fromEntries(kept.map(([name, item]) => [name, withoutAddedNulls(item, properties?.[name])]));
}

function allowsNull(schema: Schema): boolean {
  if (typeof schema !== 'object') return false;
  return [schema.type].flat().includes('null') || !!(schema.anyOf ?? schema.oneOf)?.some(allowsNull);
}

function mapValues(schemas: Record<string, Schema>, map: (schema: Schema, name: string) => object): object {
  return Object.fromEntries(Object.entries(schemas).map(([name, schema]) => [name, map(schema, name)]));
}

/** A schema of that dialect as ordinary JSON Schema, in which a nullable property is an optional one. Not for making a grammar. */
export function plainSchema(schema: unknown): object {
  const { oneOf, properties, items, ...rest } = Object(schema) as JSONSchema7;
  const branches = oneOf?.filter((branch: Schema) => !allowsNull(branch));
  if (branches?.length === 1) return { ...plainSchema(branches[0]), description: rest.description };
  const required = Object.entries(properties ?? {}).filter(([, property]) => !allowsNull(property));
  return {
    type: rest.type,
    ...rest,
    minLength: undefined,
    maxLength: undefined,
    oneOf: oneOf?.map(plainSchema),
    items: items && plainSchema(items),
    properties: properties && mapValues(properties, plainSchema),
    required: required.length > 0 ? required.map(([name]) => name) : undefined,
  };
}
