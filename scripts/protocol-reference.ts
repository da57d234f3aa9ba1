import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { listSchema } from '#features/lists/protocol';
import { timerSchema } from '#features/timers/protocol';
import { progressSchema } from '#protocol/progress';
import { conversationSchema, taskSummarySchema } from '#protocol/records';
import { shownSettingSchema } from '#protocol/settings';
import { failureSchema, receiptSchema, traceSchema, turnResultSchema } from '#protocol/turn';
import { installation } from '#server/installation';
import { type JsonSchema, protocolSchema } from '#server/json-schema';

const protocol = protocolSchema(await installation.loadProtocol());
const RECORDS = Object.entries({
  TurnResult: turnResultSchema,
  Receipt: receiptSchema,
  Trace: traceSchema,
  Conversation: conversationSchema,
  Timer: timerSchema,
  List: listSchema,
  Task: taskSummarySchema,
  Setting: shownSettingSchema,
  Progress: progressSchema,
  Failure: failureSchema,
}).map(([name, schema]): [string, JsonSchema] => [name, z.toJSONSchema(schema)]);
const NAMED: [string, JsonSchema][] = [
  ...RECORDS,
  ['HostEvent', protocol.hostEvent],
  ['LiveEvent', protocol.liveEvent],
];

const variantsOf = (schema: JsonSchema): JsonSchema[] => schema.oneOf ?? schema.anyOf ?? [];
const contentOf = (schema: JsonSchema): unknown => schema.properties ?? schema.oneOf;

function fieldsOf({ properties = {}, required = [] }: JsonSchema): [string, JsonSchema][] {
  return Object.entries(properties).map(([name, field]) => [
    required.includes(name) ? name : `${name}?`,
    field as JsonSchema,
  ]);
}

const objectOf = (fields: [string, JsonSchema][]): string =>
  `{${fields.map(([name, field]) => `${name}: ${typeOf(field)}`).join(', ')}}`;

/** A schema as a TypeScript type. */
function typeOf(schema: JsonSchema): string {
  const named = NAMED.find(([, known]) => isDeepStrictEqual(contentOf(known), contentOf(schema)));
  if (named) return named[0];
  const values = 'const' in schema ? [schema.const] : schema.enum;
  if (values) return values.map((value) => JSON.stringify(value)).join(' | ');
  if (variantsOf(schema).length > 0) return variantsOf(schema).map(typeOf).join(' | ');
  if (schema.type === 'array') return `${typeOf(schema.items as JsonSchema).replace(/^[^{].* \| .*/, '($&)')}[]`;
  if (schema.properties) return objectOf(fieldsOf(schema));
  if (schema.type === 'object') return `Record<string, ${typeOf(schema.additionalProperties as JsonSchema)}>`;
  return schema.format ?? [schema.type ?? 'unknown'].flat().join(' | ');
}

const code = (text: string): string => `\`${text}\``;

function table(head: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

function fieldTable(heading: string, schema: JsonSchema, { defaults = false } = {}): string[] {
  const rows = fieldsOf(schema).map(([name, field]) => {
    const usual = defaults && 'default' in field && `Default: ${code(JSON.stringify(field.default))}.`;
    return [code(name), code(typeOf(field)), [field.description, usual].filter(Boolean).join(' ')];
  });
  return rows.length > 0 ? [table([heading, 'Type', 'Notes'], rows)] : [];
}

function methodSections(overHttp: boolean): string[] {
  return Object.entries(protocol.methods)
    .filter(([, { http }]) => http === overHttp)
    .flatMap(([name, { about, params, result }]) => [
      `### ${code(name)}`,
      `${about} Result: ${code(typeOf(result))}.`,
      ...fieldTable('Parameter', params, { defaults: true }),
    ]);
}

function messageTable(union: JsonSchema): string {
  return table(
    ['Message', 'Meaning'],
    variantsOf(union).map((message) => [code(typeOf(message)), message.description ?? '']),
  );
}

function eventTable(union: JsonSchema): string {
  const rows = variantsOf(union).map((event) => [
    code(String((event.properties?.type as JsonSchema | undefined)?.const)),
    code(objectOf(fieldsOf(event).filter(([name]) => name !== 'type'))),
    event.description ?? '',
  ]);
  return table(['`type`', 'Other fields', 'Meaning'], rows);
}

/** The generated part of docs/reference/protocol.md. */
export function protocolReference(): string {
  return [
    '## Messages from a client',
    messageTable(protocol.clientMessage),
    '## Messages from the host',
    messageTable(protocol.hostMessage),
    '## Host events',
    eventTable(protocol.hostEvent),
    '## Live events',
    eventTable(protocol.liveEvent),
    '## Methods',
    ...methodSections(true),
    '## Live methods, on the WebSocket only',
    ...methodSections(false),
    '## Records',
    ...RECORDS.flatMap(([name, schema]) => [`### ${name}`, ...fieldTable('Field', schema)]),
  ].join('\n\n');
}
