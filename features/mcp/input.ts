import { type Schema, Validator } from '@cfworker/json-schema';
import { z } from 'zod';

type Json = Record<string, unknown>;

const MAX_PROBLEMS = 5;

/** Providers refuse a whole request for one schema that is not a plain object, or has an array without `items`. */
function shown(schema: Json): Json {
  const withItems = (_key: string, value: Json | null): unknown =>
    value?.type === 'array' && !value.items ? { ...value, items: {} } : value;
  const copy: Json = JSON.parse(JSON.stringify(schema), withItems);
  const { $schema: _1, $id: _2, id: _3, not: _4, enum: _5, $ref, anyOf, oneOf, allOf, required, ...rest } = copy;
  const path = typeof $ref === 'string' && $ref.startsWith('#/') ? $ref.split('/').slice(1) : undefined;
  const target: Json | undefined = path?.reduce((part, key) => Object(part[key]), copy);
  const parts: Json[] = [target, anyOf, oneOf, allOf, rest].flat().map(Object);
  const needed = required ?? target?.required;
  return {
    ...rest,
    type: 'object',
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    ...(Array.isArray(needed) && { required: needed }),
  };
}

function problemsWith(input: unknown, schema: Json): string[] {
  if (typeof input !== 'object' || input === null || Array.isArray(input)) return ['expected an object'];
  try {
    const draft = /draft-04/.test(String(schema.$schema)) ? '4' : '2020-12';
    const { errors } = new Validator(structuredClone(schema) as Schema, draft).validate(input);
    return errors.slice(0, MAX_PROBLEMS).map(({ error }) => error);
  } catch {
    // The schema itself is broken, as by a reference to nothing. The server still checks for itself.
    return [];
  }
}

/** Checks arguments against a server's own JSON Schema and leaves them unchanged. It converts back to that schema. */
export function inputOf(schema: Json): z.ZodType<Json> {
  return z
    .unknown()
    .superRefine((input, context) => {
      for (const problem of problemsWith(input, schema)) context.addIssue(problem);
    })
    .meta(shown(schema)) as z.ZodType<Json>;
}
