import type { Grammar } from './grammar.ts';
import type { Node } from './template.ts';
import type { KnownName, Rule, Rules, Source, Takes } from './types.ts';

/** A string is letters to match, or one of `MARKS`. A number is an index into `rules`. */
export type Shape = string | number | { all: Shape[] } | { any: Shape[] } | { repeat: Shape };

/** `gap` and `glue` are as in a template. The others stand for a digit, a known name and any word. */
export const MARKS = { gap: ' ', glue: '\x01', digit: '0', name: '\x02', word: '\x03' } as const;

/**
 * The words that some grammars' sentences can have, as JSON, for a decoder in another thread. It leaves out guards and
 * code, so it allows somewhat more than the matcher reads.
 */
export interface Outline {
  rules: Shape[];
  /** The rule for any request, and those for the answers that a question `expects`. */
  request: number;
  answers: Record<string, number>;
}

const NOTHING: Shape = { all: [] };
const optional = (shape: Shape): Shape => ({ any: [shape, NOTHING] });
const several = (shape: Shape): Shape => ({ all: [shape, optional({ repeat: { all: [MARKS.gap, shape] } })] });

/** The sources of the names that a grammar's own slots take. */
export const namesTakenBy = ({ slots }: Grammar): Source<readonly KnownName[]>[] =>
  slots.flatMap(({ takes }) => (typeof takes === 'object' && 'names' in takes ? takes.names : []));

/** `common` has the courtesies around a sentence. */
export function outlineOf(grammars: Grammar[], common: Grammar, language: string): Outline {
  const shapes: Shape[] = [];
  const indices = new Map<Rule, number>();

  function ofSlot(takes: Takes | undefined, rules: Rules): Shape {
    if (!takes) return several({ any: [MARKS.name, MARKS.word] });
    if (takes === 'digits') return several({ repeat: MARKS.digit });
    if (takes === 'no-words') return NOTHING;
    return 'rule' in takes ? indexOf(rules(takes.rule)) : MARKS.name;
  }

  function ofNode(node: Node, rules: Rules): Shape {
    switch (node.kind) {
      case 'word':
        return node.text.replace(/\d/g, MARKS.digit);
      case 'gap':
      case 'glue':
        return MARKS[node.kind];
      case 'all':
        return { all: node.parts.map((part) => ofNode(part, rules)) };
      case 'any':
        return { any: node.parts.map((part) => ofNode(part, rules)) };
      case 'repeat':
        return several(ofNode(node.part, rules));
      case 'rule':
        return indexOf(rules(node.name));
      default:
        return NOTHING;
    }
  }

  function indexOf(rule: Rule): number {
    const known = indices.get(rule);
    if (known !== undefined) return known;
    const index = shapes.push(NOTHING) - 1;
    indices.set(rule, index);
    shapes[index] = 'slot' in rule ? ofSlot(rule.slot.takes, rule.rules) : ofNode(rule.node, rule.rules);
    return index;
  }

  function padded(templates: [string, Rule][]): number {
    const [opening, closing] = ['opening', 'closing'].map((name) => optional(indexOf(common.rules(language)(name))));
    // The name is the wake word.
    const parts = [
      optional(MARKS.name),
      opening,
      { any: templates.map(([, rule]) => indexOf(rule)) },
      closing,
    ] as Shape[];
    return shapes.push({ all: parts.flatMap((part) => [part, MARKS.gap]) }) - 1;
  }

  const request = padded(grammars.flatMap((grammar) => grammar.templates(language, 'sentences')));
  const answering = [common, ...grammars].flatMap((grammar) => grammar.templates(language, 'answers'));
  const answers = [...new Set(answering.map(([name]) => name))].map((name) => [
    name,
    padded(answering.filter(([other]) => other === name)),
  ]);
  return { rules: shapes, request, answers: Object.fromEntries(answers) };
}
