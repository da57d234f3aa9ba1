import { parse, printParseErrorCode, visit } from 'jsonc-parser';
import { MAX_NESTING, usageError } from '#protocol/index';

const OPTIONS = { allowTrailingComma: true, allowEmptyContent: true };

/** Slips that the parser knows only as an invalid symbol, by the text at that place. */
const SLIPS: [RegExp, string][] = [
  [/^[“”]/, 'curly quotes in place of straight ones'],
  [/^'/, 'single quotes in place of double ones'],
  [/^(True|False|None)\b/, 'true, false and null are written in lower case'],
  [/^```/, 'a Markdown code fence'],
  [/^#/, 'a comment starts with //'],
];

/**
 * JSON as a person writes it, with comments and trailing commas. Blank text is undefined. An error names `source`, the
 * line and the cause, and never quotes the text, which may hold a key.
 */
export function parseJsonText(text: string, source: string): unknown {
  let depth = 0;
  function enter(): void {
    if (++depth > MAX_NESTING) throw usageError(`${source} is nested over ${MAX_NESTING} levels deep.`);
  }
  const leave = (): void => void depth--;
  visit(
    text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onError(code, offset, _length, line) {
        const named = printParseErrorCode(code).replace(/(?<=[a-z])(?=[A-Z])/g, ' ');
        const cause = named.startsWith('Invalid Escape')
          ? 'a backslash must be doubled'
          : (SLIPS.find(([slip]) => slip.test(text.slice(offset, offset + 6)))?.[1] ?? named.toLowerCase());
        throw usageError(`${source} is not valid JSON at line ${line + 1}: ${cause}.`);
      },
    },
    OPTIONS,
  );
  return parse(text, [], OPTIONS);
}
