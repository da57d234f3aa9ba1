import type { JSONSchema7 } from '@ai-sdk/provider';

type Schema = JSONSchema7 | boolean;

const JSON_RULES = String.raw`
string ::= "\"" ([^"\\\x00-\x1F] | "\\" (["\\/bfnrt] | "u" [0-9a-fA-F]{4}))* "\""
integer ::= "-"? ("0" | [1-9] [0-9]{0,15})
number ::= integer ("." [0-9]{1,16})?
boolean ::= "true" | "false"
null ::= "null"
object ::= "{" (string ": " any (", " string ": " any)*)? "}"
any ::= string | number | boolean | null | object | "[" (any (", " any)*)? "]"
`;

const literal = (value: unknown): string => JSON.stringify(JSON.stringify(value));
const either = (choices: string[]): string => `(${[...new Set(choices)].join(' | ')})`;
const isNull = (schema: Schema): boolean => typeof schema === 'object' && schema.type === 'null';

/**
 * A GBNF grammar for a call's arguments, from the space before them to the end of the line. It holds them to the
 * schema's types, properties and enums, and lets an optional property be left out, which node-llama-cpp's grammars do not.
 */
export function argumentsGrammar(schema: Schema): string {
  const rules: string[] = [];
  const named = (body: string): string => `r${rules.push(`r${rules.length + 1} ::= ${body}`)}`;

  function object({ properties, required = [] }: JSONSchema7): string {
    if (!properties) return 'object';
    const pairs = Object.entries(properties).map(([name, property]) => ({
      isRequired: required.includes(name),
      rule: `${literal(name)} ": " ${value(property, required.includes(name))}`,
    }));
    const needed = pairs.filter(({ isRequired }) => isRequired).map(({ rule }) => rule);
    const optional = pairs.filter(({ isRequired }) => !isRequired).map(({ rule }) => rule);
    if (optional.length === 0) return `"{" ${needed.join(' ", " ')} "}"`;
    const one = named(either(optional));
    const more = (most: number): string => (most > 0 ? `(", " ${one}){0,${most}}` : '');
    if (needed.length === 0) return `"{" (${one} ${more(optional.length - 1)})? "}"`;
    return `"{" ${needed.join(' ", " ')} ${more(optional.length)} "}"`;
  }

  function value(node: Schema, mayBeNull = true): string {
    if (typeof node === 'boolean') return 'any';
    const { type } = node;
    const branches: Schema[] | undefined =
      node.anyOf ?? node.oneOf ?? (Array.isArray(type) ? type.map((one) => ({ ...node, type: one })) : undefined);
    const kept = branches?.filter((branch) => mayBeNull || !isNull(branch));
    if (kept) return kept.length > 0 ? either(kept.map((branch) => value(branch))) : 'null';
    if (node.const !== undefined) return literal(node.const);
    if (node.enum?.length) return either(node.enum.map(literal));
    if (type === 'object') return named(object(node));
    if (type !== 'array') return typeof type === 'string' ? type : 'any';
    const item = value(Array.isArray(node.items) ? true : (node.items ?? true));
    return named(`"[" (${item} (", " ${item})*)? "]"`);
  }

  const whole = typeof schema === 'object' && schema.type === 'object' ? value(schema) : 'object';
  return `root ::= " " ${whole} "}\\n"\n${rules.join('\n')}${JSON_RULES}`;
}
