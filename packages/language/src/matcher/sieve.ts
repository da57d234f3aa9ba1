import type { Node } from './template.ts';
import type { Rule, Rules } from './types.ts';

/** A template without what may be left out: a word, all or any of several, or a rule that is looked up when first needed. */
interface Need {
  kind: 'word' | 'all' | 'any' | 'rule';
  text: string;
  /** One bit for each letter of a word. Most words are ruled out by these alone. */
  letters: number;
  parts: Need[];
  rule: Rule | undefined;
}

const need = (kind: Need['kind'], text: string, parts: Need[]): Need => ({
  kind,
  text,
  letters: lettersOf(text),
  parts,
  rule: undefined,
});

function lettersOf(text: string): number {
  let letters = 0;
  for (let index = 0; index < text.length; index++) letters |= 1 << (text.charCodeAt(index) & 31);
  return letters;
}

/** Undefined if the node can match without any word. */
function needOf(node: Node): Need | undefined {
  if (node.kind === 'word') return need('word', node.text, []);
  if (node.kind === 'rule') return need('rule', node.name, []);
  if (node.kind === 'repeat') return needOf(node.part);
  if (node.kind !== 'all' && (node.kind !== 'any' || node.isOptional)) return undefined;
  const parts = node.parts.map(needOf).filter((part) => part !== undefined);
  if (node.kind === 'any' && parts.length < node.parts.length) return undefined;
  if (node.kind === 'all' && parts.length === 0) return undefined;
  // Words are the quickest to check, and spare the rules from being compiled.
  parts.sort((a, b) => Number(b.kind === 'word') - Number(a.kind === 'word'));
  return parts.length === 1 ? parts[0] : need(node.kind, '', parts);
}

const needs = new WeakMap<Node, Need | null>();

/** Returns a test that is false for a rule whose words this folded input lacks. It is far quicker than matching. */
export function createSieve(folded: string): (rule: Rule) => boolean {
  const absent = ~lettersOf(folded);
  const possible = new Map<Rule, boolean>();

  function isMet(one: Need, rules: Rules): boolean {
    if (one.kind === 'word') return (one.letters & absent) === 0 && folded.includes(one.text);
    if (one.kind === 'rule') {
      one.rule ??= rules(one.text);
      return mayMatch(one.rule);
    }
    const decisive = one.kind === 'any';
    for (const part of one.parts) if (isMet(part, rules) === decisive) return decisive;
    return !decisive;
  }

  function mayMatch(rule: Rule): boolean {
    if ('slot' in rule) return true;
    const known = possible.get(rule);
    if (known !== undefined) return known;
    let needed = needs.get(rule.node);
    if (needed === undefined) {
      needed = needOf(rule.node) ?? null;
      needs.set(rule.node, needed);
    }
    // A rule that uses itself is taken to be possible meanwhile.
    possible.set(rule, true);
    const isPossible = !needed || isMet(needed, rule.rules);
    if (!isPossible) possible.set(rule, false);
    return isPossible;
  }
  return mayMatch;
}
