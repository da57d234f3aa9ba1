import { z } from 'zod';
import { type Node, parseTemplate } from '#language/matcher/template';
import type { TaskHeader } from '#protocol/index';

/** A value of the kind that each slot gives. */
const SAMPLES: [slots: RegExp, value: unknown][] = [
  [/^(?:text|name|word|anything)$/, 'words'],
  [/^(?:whole|number|signed|fraction|quantity|ordinal|duration|\d+\.\.\d+)$/, 1],
];
const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
};

/** What a template captures. A value is undefined if its kind is not known. */
function capturesIn(node: Node): [name: string, value: unknown][] {
  if (node.kind === 'set') return [[node.name, node.value]];
  if (node.kind === 'rule') return node.as ? [[node.as, SAMPLES.find(([slots]) => slots.test(node.name))?.[1]]] : [];
  return 'parts' in node ? node.parts.flatMap(capturesIn) : node.kind === 'repeat' ? capturesIn(node.part) : [];
}

function faultIn(template: string, tool: string, input: z.ZodType): string | undefined {
  const { properties } = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  if (!properties) return undefined;
  for (const [written, value] of capturesIn(parseTemplate(template))) {
    const name = written.replace('+', '');
    if (!Object.hasOwn(properties, name)) {
      return `has "${name}", which ${tool} does not take. It takes ${Object.keys(properties).join(', ') || 'nothing'}.`;
    }
    if (value === undefined) continue;
    for (const issue of input.safeParse({ [name]: name === written ? value : [value] }).error?.issues ?? []) {
      if (issue.code !== 'invalid_type' || issue.path[0] !== name) continue;
      const given = KINDS[name !== written && issue.path.length === 1 ? 'array' : typeof value];
      const hint = issue.expected === 'array' ? ` Write "${name}+".` : '';
      return `gives ${given} for "${name}", where ${tool} needs ${KINDS[issue.expected] ?? 'something else'}.${hint}`;
    }
  }
}

/** The first argument in a task's sentences that its tool cannot take. A tool whose input is not known is not checked. */
export function faultInArguments(
  { sentences = {} }: TaskHeader,
  inputOf: (tool: string) => z.ZodType | undefined,
): string | undefined {
  for (const [tool, templates] of Object.values(sentences).flatMap((byTool) => Object.entries(byTool))) {
    const input = inputOf(tool);
    for (const template of templates) {
      const fault = input && faultIn(template, tool, input);
      if (fault) return `the sentence "${template}" ${fault}`;
    }
  }
}
