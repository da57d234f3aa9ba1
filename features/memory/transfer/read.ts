import { createReadStream } from 'node:fs';
import { access, constants, stat } from 'node:fs/promises';
import { JSONParser, TokenType } from '@streamparser/json';
import { isTooDeep, MAX_NESTING, SaysoError, usageError } from '#protocol/index';
import { chatGptRecords } from './chatgpt.ts';
import { type Entry, entryOf, isRecord } from './entry.ts';

/** For one line, or one item of an array. It bounds the memory that an import takes. */
const MAX_RECORD_BYTES = 64 * 2 ** 20;
/** Enough of the start to tell the format. */
const HEAD_BYTES = 2 ** 14;
const NEWLINE = 10;
const BYTE_ORDER_MARK = Buffer.from('\ufeff');

type Chunks = AsyncIterable<Buffer>;
type Values = AsyncGenerator<{ value: unknown; place: string }>;

const bad = (place: string, problem: string): SaysoError => usageError(`${place}: ${problem}.`);
const tooLarge = (place: string): SaysoError => bad(place, `it is larger than ${MAX_RECORD_BYTES / 2 ** 20} MB`);
const tooDeep = (place: string): SaysoError => bad(place, `it is nested over ${MAX_NESTING} levels deep`);

/** Split as bytes, so that one which is not UTF-8 is blamed on its own line. */
async function* linesOf(chunks: Chunks): AsyncGenerator<{ bytes: Buffer; place: string }> {
  let parts: Buffer[] = [];
  let number = 1;
  for await (const chunk of chunks) {
    let start = 0;
    for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
      yield { bytes: Buffer.concat([...parts, chunk.subarray(start, end)]), place: `Line ${number++}` };
      parts = [];
      start = end + 1;
    }
    parts.push(chunk.subarray(start));
    if (parts.reduce((sum, part) => sum + part.length, 0) > MAX_RECORD_BYTES) throw tooLarge(`Line ${number}`);
  }
  yield { bytes: Buffer.concat(parts), place: `Line ${number}` };
}

async function* jsonLines(chunks: Chunks): Values {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const { bytes, place } of linesOf(chunks)) {
    let value: unknown;
    try {
      const line = decoder.decode(bytes).trim();
      if (line === '') continue;
      if (isTooDeep(line)) throw tooDeep(place);
      value = JSON.parse(line);
    } catch (error) {
      if (error instanceof SaysoError) throw error;
      // The parser's own message would quote the text.
      throw bad(place, error instanceof SyntaxError ? 'this is not valid JSON' : 'this is not UTF-8 text');
    }
    yield { value, place };
  }
}

async function* arrayItems(chunks: Chunks): Values {
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false });
  const values: unknown[] = [];
  parser.onValue = ({ value }) => void values.push(value);
  let number = 1;
  let unfinishedBytes = 0;
  let depth = 0;
  parser.onToken = ({ token }) => {
    if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) depth--;
    else if ((token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET) && ++depth > MAX_NESTING) {
      throw tooDeep(`Item ${number + values.length}`);
    }
  };
  for await (const chunk of chunks) {
    try {
      parser.write(chunk);
    } catch (error) {
      if (error instanceof SaysoError) throw error;
      throw bad(`Item ${number + values.length}`, 'this is not valid JSON');
    }
    unfinishedBytes = values.length > 0 ? 0 : unfinishedBytes + chunk.length;
    if (unfinishedBytes > MAX_RECORD_BYTES) throw tooLarge(`Item ${number}`);
    for (const value of values.splice(0)) yield { value, place: `Item ${number++}` };
  }
  if (!parser.isEnded) throw bad(`Item ${number}`, 'the file ends in the middle');
}

/** The same bytes without a byte order mark, and with at least `HEAD_BYTES` of them in the first chunk. */
async function* withWholeHead(chunks: Chunks): AsyncGenerator<Buffer> {
  const unmarked = (bytes: Buffer): Buffer =>
    bytes.subarray(bytes.indexOf(BYTE_ORDER_MARK) === 0 ? BYTE_ORDER_MARK.length : 0);
  let head: Buffer | undefined = Buffer.alloc(0);
  for await (const chunk of chunks) {
    if (!head) {
      yield chunk;
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < HEAD_BYTES) continue;
    yield unmarked(head);
    head = undefined;
  }
  if (head) yield unmarked(head);
}

/** The entries of JSON Lines, or of a JSON array such as ChatGPT's `conversations.json`, one at a time. */
export async function* entriesIn(
  input: Chunks,
  { name, timeZone }: { name: string; timeZone: string },
): AsyncGenerator<Entry> {
  const rest = withWholeHead(input);
  try {
    const head: Buffer = (await rest.next()).value;
    if (head.toString('latin1').startsWith('PK')) {
      throw usageError(`${name} is a zip archive. Unzip it, and import its conversations.json.`);
    }
    async function* chunks(): Chunks {
      yield head;
      yield* rest;
    }
    // An array of objects. Any other line that starts with a bracket is a bad line.
    const isArray = /^\s*\[\s*[{\]]/.test(head.toString());
    for await (const { value, place } of isArray ? arrayItems(chunks()) : jsonLines(chunks())) {
      const records = isRecord(value) && 'mapping' in value ? chatGptRecords(value, place) : [value];
      for (const record of records) yield entryOf(record, { place, timeZone });
    }
  } finally {
    await rest.return(undefined);
  }
}

export async function* readEntries(path: string, timeZone: string): AsyncGenerator<Entry> {
  await access(path, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
    throw usageError(code === 'ENOENT' ? `There is no file ${path}.` : `${path} cannot be read.`);
  });
  if (!(await stat(path)).isFile()) throw usageError(`${path} is not a file.`);
  yield* entriesIn(createReadStream(path), { name: path, timeZone });
}
