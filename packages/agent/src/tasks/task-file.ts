import { type Document, visit, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { linesOf } from '#language/matcher/template';
import { type SaysoError, usageError } from '#protocol/index';
import { taskHeaderSchema } from '#protocol/task';
import { yamlDocuments } from '#runtime/yaml-text';

type TaskFile = z.infer<typeof taskHeaderSchema> & { prompt: string };

const FIELDS = Object.keys(taskHeaderSchema.shape);
const NAME_LISTS = ['tools', 'instructions', 'requires'];
const CHOICES = ['executor', 'reasoning'];
const SWITCHES = ['deliberate', 'folder', 'fence'];
const BOOLEANS: Record<string, boolean> = { true: true, yes: true, on: true, false: false, no: false, off: false };
const DURATION = /^(\d+(?:\.\d+)?) *(s|secs?|seconds?|m|mins?|minutes?|h|hours?)?$/;
const UNIT_SECONDS: Record<string, number> = { m: 60, h: 3600 };
/** A quoted text, which may go on to the next line, or the start of a list, a block or a comment. */
const YAML_VALUE = /^(?:"(?:[^"\\]|\\.)*(?:"(?:\s+#.*)?|\\)?$|'(?:[^']|'')*(?:'(?:\s+#.*)?)?$|[[|>#])/;
const FRONT_MATTER = /^\s*---+[ \t]*\n([\s\S]*?)^(?:---+|\.\.\.)[ \t]*$/my;

/**
 * Quotes the unquoted one-line values that YAML would refuse or cut short, but whose writer can only have meant text:
 * `description: Notes: add and read`, `- play track #2`, `tools: *`.
 */
function quoteProse(header: string): string {
  let key = '';
  let valueIndent = Number.POSITIVE_INFINITY;
  const lines = header.split('\n').map((raw) => {
    const line = raw.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
    const indent = line.search(/\S/);
    // A line that continues the value above it is part of that value.
    if (indent < 0 || indent > valueIndent) return line;
    const field = /^(\w+)[ \t]*:[ \t]*(.*)$/.exec(line);
    const match = field ?? /^(\s*-)\s+(.*)$/.exec(line);
    if (!match) return line;
    key = field?.[1]?.toLowerCase() ?? key;
    valueIndent = /^[^#]/.test(match[2] as string) ? indent : Number.POSITIVE_INFINITY;
    const lead = field ? `${match[1]}:` : match[1];
    const text = (match[2] as string).trim();
    // As anywhere in YAML, a comment follows " # ".
    const prose = text.replace(/\s#(\s.*)?$/, '').trimEnd();
    if (NAME_LISTS.includes(key) && /^\[[^"']*$/.test(prose)) return `${lead} ${prose.replace(/[\w*.-]+/g, '"$&"')}`;
    const isYaml = YAML_VALUE.test(text);
    return `${lead} ${!isYaml && /:(\s|$)|\s#|^["'*&!%@`{]/.test(prose) ? JSON.stringify(prose) : text}`;
  });
  return lines.join('\n');
}

function secondsOf(duration: string): number | undefined {
  const [, count, unit = 's'] = DURATION.exec(duration.trim().toLowerCase()) ?? [];
  return count ? Math.round(Number(count) * (UNIT_SECONDS[unit.charAt(0)] ?? 1)) : undefined;
}

/** Each text in a mapping, however deep, as a list of its lines. */
function inLines(value: unknown): unknown {
  if (typeof value === 'string') return linesOf(value);
  if (!value || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, inLines(inner)]));
}

function tidy(key: string, value: unknown): unknown {
  if (key === 'sentences') return inLines(value);
  if (Array.isArray(value)) return value.filter(Boolean).map((item) => (typeof item === 'string' ? item.trim() : item));
  if (typeof value !== 'string') return value;
  if (NAME_LISTS.includes(key))
    return value
      .split(/[,\n]/)
      .map((name) => name.trim())
      .filter(Boolean);
  if (key === 'examples') return tidy(key, value.split('\n'));
  if (SWITCHES.includes(key)) return BOOLEANS[value.toLowerCase()] ?? value;
  if (key === 'timeout') return secondsOf(value) ?? value;
  return CHOICES.includes(key) ? value.toLowerCase() : value.trim();
}

function explain(issue: z.core.$ZodIssue, header: Record<string, unknown>): string {
  if (issue.code === 'unrecognized_keys') return `"${issue.keys[0]}" is not a field. Use ${FIELDS.join(', ')}.`;
  const field = String(issue.path[0]);
  if (field === 'timeout') return '"timeout" must be a time from 1 second to 24 hours, such as 90s or 20m.';
  if (field === 'sentences') return '"sentences" must have languages, tools under them, and lines of text under those.';
  if (!header[field]) return `"${field}" is missing. Add a line such as "description: Keep short notes".`;
  if (issue.code === 'invalid_value') return `"${field}" must be one of ${issue.values.join(', ')}.`;
  if (SWITCHES.includes(field)) return `"${field}" must be true or false.`;
  const subject = issue.path.length > 1 ? `item ${Number(issue.path[1]) + 1} of "${field}"` : `"${field}"`;
  return `${subject} must be text. Put it in double quotes.`;
}

/** Reads the text of a task file. `file` is only for the message of the `usage` error that a bad one gets. */
export function parseTaskFile({ file, text }: { file: string; text: string }): TaskFile {
  const refuse = (problem: string): SaysoError => usageError(`In the task file ${file}, ${problem}`);
  if (text.includes('\0')) throw refuse('the text is not UTF-8. Save it as UTF-8.');
  const source = text.replace(/\r\n?/g, '\n');
  const match = new RegExp(FRONT_MATTER).exec(source);
  if (!match) throw refuse('there is no front matter. Start with "---", a "description: …" line and "---".');

  const yaml = quoteProse(match[1] as string);
  let document: Document;
  try {
    // The failsafe schema reads every value as text, so the examples `no` and `911` stay as they were written.
    [document] = [...yamlDocuments(yaml, { schema: 'failsafe' })] as [Document.Parsed];
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const field = [...yaml.slice(0, error.pos[0] + 1).matchAll(/^(\w+):/gm)].at(-1)?.[1] ?? 'description';
    throw refuse(`the YAML at "${field}" cannot be read (${error.message}). Check its quotes, brackets and indents.`);
  }

  visit(document, {
    Alias(_, { source: name }) {
      throw refuse(`YAML reads *${name} as an alias. Put it in double quotes.`);
    },
  });

  const header: Record<string, unknown> = {};
  const fields = z.record(z.string(), z.unknown()).safeParse(document.toJS() ?? {});
  if (!fields.success) throw refuse('the front matter has no fields. Write them as "description: Keep short notes".');
  for (const [written, value] of Object.entries(fields.data)) {
    const key = written.toLowerCase();
    if (Object.hasOwn(header, key)) throw refuse(`"${key}" is given twice. Keep one.`);
    if (value && value !== 'null' && value !== '~') header[key] = tidy(key, value);
  }
  const parsed = taskHeaderSchema.safeParse(header);
  if (!parsed.success) throw refuse(explain(parsed.error.issues.at(-1) as z.core.$ZodIssue, header));
  return { ...parsed.data, prompt: source.slice(match[0].length).trim() };
}
