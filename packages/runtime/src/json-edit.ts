import { applyEdits, createScanner, findNodeAtLocation, modify, type Node, parseTree } from 'jsonc-parser';

const FORMAT = { formattingOptions: { insertSpaces: true, tabSize: 2 } };

/** Where the comma after a field is, if it has one. */
function commaAfter(text: string, { offset, length }: Node): number | undefined {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset + length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === ',' ? scanner.getTokenOffset() : undefined;
}

/** The parser's own removal takes the comments around a field with it, and can leave a comma that follows nothing. */
function without(text: string, field: Node, previous?: Node): string {
  const comma = commaAfter(text, field) ?? (previous && commaAfter(text, previous));
  const indent = /(?:\r?\n)?[ \t]*$/.exec(text.slice(Math.max(0, field.offset - 200), field.offset))?.[0] ?? '';
  const end = field.offset + field.length;
  // The line break stays unless the field has the line to itself, since it may be what ends a comment.
  const start = /^,?\r?\n/.test(text.slice(end, end + 3)) ? field.offset - indent.length : field.offset;
  const cuts = [{ offset: start, length: end - start }, ...(comma === undefined ? [] : [{ offset: comma, length: 1 }])];
  return applyEdits(
    text,
    cuts.map((cut) => ({ ...cut, content: '' })),
  );
}

/**
 * Sets one field of JSON that a person wrote, or removes it when `value` is undefined. The other fields and the comments
 * stay. A field that was written twice is left once.
 */
export function withJsonField(text: string, path: string[], value: unknown): string {
  const root = parseTree(text, [], { allowTrailingComma: true, allowEmptyContent: true });
  const fields = (root && findNodeAtLocation(root, path.slice(0, -1)))?.children ?? [];
  const [first, second] = fields.filter(({ children }) => children?.[0]?.value === path.at(-1));
  if (first && (second || value === undefined)) {
    return withJsonField(without(text, first, fields[fields.indexOf(first) - 1]), path, value);
  }
  if (value === undefined) return text;
  const whole = root ? text : `${text.trimEnd()}\n{}`.trimStart();
  return applyEdits(whole, modify(whole, path, value, FORMAT));
}
