import type { JSONSchema7, LanguageModelV4Middleware } from '@ai-sdk/provider';
import { isObject, type JsonObject } from '../json-text.ts';

/** llama.cpp unrolls a count into that many grammar rules, and refuses a grammar with 2,000. */
const LARGEST_COUNT = 100;
const LARGEST_NUMBER = 2 ** 31 - 1;
/** A longer pattern tells a model less than it costs to read. */
const LONGEST_DESCRIBED_PATTERN = 60;

const COUNTS = ['minLength', 'maxLength', 'minItems', 'maxItems'];
const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'];
const SCHEMAS_BY_NAME = ['properties', '$defs', 'definitions'];
const SCHEMAS = ['items', 'prefixItems', 'additionalProperties', 'anyOf', 'oneOf', 'allOf'];
/** Keywords that a grammar cannot enforce, and whose values may stop a server from building one. */
const UNUSED = ['pattern', 'patternProperties', 'propertyNames', 'not', 'if', 'then', 'else', 'contains'];
const SHAPES = ['type', '$ref', 'enum', 'const', 'properties', 'items', 'anyOf', 'oneOf', 'allOf'];
const ANY_TYPE = ['string', 'number', 'boolean', 'object', 'array', 'null'];

function isKept([keyword, value]: [string, unknown]): boolean {
  if (COUNTS.includes(keyword)) return Number(value) <= LARGEST_COUNT;
  if (BOUNDS.includes(keyword)) return Math.abs(Number(value)) <= LARGEST_NUMBER;
  return !UNUSED.includes(keyword);
}

function plainSchema(given: unknown): JsonObject {
  const schema = isObject(given) ? given : {};
  const plain = Object.fromEntries(Object.entries(schema).filter(isKept));
  for (const [keyword, value] of Object.entries(plain)) {
    if (SCHEMAS_BY_NAME.includes(keyword) && isObject(value))
      plain[keyword] = Object.fromEntries(Object.entries(value).map(([name, inner]) => [name, plainSchema(inner)]));
    else if (SCHEMAS.includes(keyword) && typeof value === 'object')
      plain[keyword] = Array.isArray(value) ? value.map(plainSchema) : plainSchema(value);
  }
  if (schema.patternProperties) plain.additionalProperties = true;
  if (!SHAPES.some((keyword) => keyword in plain)) plain.type = ANY_TYPE;
  const { pattern, description } = schema;
  if (typeof pattern === 'string' && pattern.length <= LONGEST_DESCRIBED_PATTERN)
    plain.description = `${description ?? ''} /${pattern}/`.trim();
  return plain;
}

/**
 * Takes out of each schema what a server cannot turn into a grammar: patterns, large counts and values of no type.
 * Every value that fitted still fits, and the caller checks the answer against the whole schema.
 */
export const withPlainSchemas: LanguageModelV4Middleware = {
  specificationVersion: 'v4',
  async transformParams({ params }) {
    const plain = (schema: JSONSchema7): JSONSchema7 => plainSchema(schema) as JSONSchema7;
    const { tools, responseFormat: format } = params;
    return {
      ...params,
      tools: tools?.map((tool) =>
        tool.type === 'function' ? { ...tool, inputSchema: plain(tool.inputSchema) } : tool,
      ),
      responseFormat: format?.type === 'json' && format.schema ? { ...format, schema: plain(format.schema) } : format,
    };
  },
};
