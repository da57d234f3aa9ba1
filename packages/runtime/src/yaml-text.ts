import {
  Composer,
  type CST,
  type Document,
  isAlias,
  isCollection,
  isMap,
  isPair,
  isScalar,
  Lexer,
  Parser,
  type SchemaOptions,
  YAMLParseError,
} from 'yaml';
import { MAX_NESTING } from '#protocol/nesting';

/** The library looks each alias up in a list of all that came before it. */
const MAX_ALIASES = 5000;
const MAX_ALIASED_CHARACTERS = 5_000_000;

/** Slips that the library reports by their effect, by the text of the line at fault. */
const SLIPS: [RegExp, string][] = [
  [/^ *\t/, 'a tab in place of spaces'],
  [/^```/, 'a Markdown code fence'],
  [/^ *\u00a0|[:-]\u00a0/, 'a no-break space in place of a plain one'],
];

const refusal = (offset: number, problem: string): YAMLParseError =>
  new YAMLParseError([offset, offset + 1], 'BAD_ALIAS', problem);

function* shallowTokens(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_NESTING + 2)
      throw refusal(parser.offset, `it is nested over ${MAX_NESTING} levels deep`);
  }
  yield* parser.end();
}

/** Refuses what would make `toJS` or its result endless, and a key given twice, which the library finds in quadratic time. */
function createChecker(): (node: unknown) => void {
  const anchors = new Map<string, number>();
  let [aliases, aliased] = [0, 0];

  return function check(node) {
    if (isPair(node)) {
      check(node.key);
      check(node.value);
    } else if (isAlias(node)) {
      const offset = node.range?.[0] ?? 0;
      aliased += anchors.get(node.source) ?? 0;
      if (++aliases > MAX_ALIASES) throw refusal(offset, `it has over ${MAX_ALIASES} aliases`);
      if (aliased > MAX_ALIASED_CHARACTERS) throw refusal(offset, 'its aliases stand for over 5 MB');
    } else if (isScalar(node) || isCollection(node)) {
      const [start = 0, end = 0] = node.range ?? [];
      const before = aliased;
      // An alias inside its own anchor never ends.
      if (node.anchor) anchors.set(node.anchor, Number.POSITIVE_INFINITY);
      if (isCollection(node)) for (const item of node.items) check(item);
      if (node.anchor) anchors.set(node.anchor, end - start + aliased - before);
      const keys = new Set<unknown>();
      for (const { key } of isMap(node) ? node.items : []) {
        if (!isScalar(key)) continue;
        if (keys.has(key.value)) throw refusal(key.range?.[0] ?? start, `"${String(key.value)}" is given twice`);
        keys.add(key.value);
      }
    }
  };
}

/** At least one document, at a cost in proportion to the text. The first fault is thrown as a `YAMLParseError`. */
export function* yamlDocuments(text: string, options: SchemaOptions = {}): Generator<Document.Parsed> {
  const composer = new Composer({ ...options, uniqueKeys: false, logLevel: 'error' });
  const check = createChecker();
  for (const document of composer.compose(shallowTokens(text), true, text.length)) {
    if (document.errors[0]) throw document.errors[0];
    check(document.contents);
    yield document;
  }
}

/** The values of the documents. A fault is an `Error` whose message ends with its line. */
export function yamlValues(text: string, options?: SchemaOptions): unknown[] {
  try {
    return Array.from(yamlDocuments(text, options), (document) => document.toJS({ maxAliasCount: -1 }));
  } catch (error) {
    if (!(error instanceof YAMLParseError)) throw error;
    const line = text.slice(0, error.pos[0]).split('\n').length;
    const slip = SLIPS.find(([pattern]) => pattern.test(text.split('\n', line).at(-1) ?? ''))?.[1];
    throw new Error(`${slip ?? error.message} at line ${line}`);
  }
}
