import { type Readable, Transform, type TransformCallback } from 'node:stream';
import { MAX_MESSAGE_BYTES, type SaysoError, usageError } from '#protocol/index';
import { decodeText } from '#runtime/text-file';

const SOURCE = 'Standard input';
const NEWLINE = 10;

const tooLong = (subject: string): SaysoError => usageError(`${subject} is over 1 MiB. Shorten it.`);
const textOf = (chunks: Buffer[]): string => decodeText(Buffer.concat(chunks), SOURCE).replace(/\r\n?/g, '\n');

/** All of standard input. It stops reading at the limit, so an endless pipe is refused too. */
export async function readPiped(input: AsyncIterable<Buffer> = process.stdin): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of input) {
    bytes += chunk.length;
    if (bytes > MAX_MESSAGE_BYTES) throw tooLong(SOURCE);
    chunks.push(chunk);
  }
  return textOf(chunks);
}

/** Standard input for `readline`, of any length, with the same checks on each line. Destroy it to stop early. */
export function pipedLines(input: Readable = process.stdin): Readable {
  let rest: Buffer = Buffer.alloc(0);
  function take(chunk: Buffer, end: number, done: TransformCallback): void {
    let text: string;
    try {
      text = end > 0 || chunk.length === 0 ? textOf([rest, chunk.subarray(0, end)]) : '';
    } catch (error) {
      done(error as Error);
      return;
    }
    rest = end > 0 ? chunk.subarray(end) : Buffer.concat([rest, chunk]);
    done(rest.length > MAX_MESSAGE_BYTES ? tooLong('A line of standard input') : null, text);
  }
  const lines = new Transform({
    transform: (chunk: Buffer, _, done) => take(chunk, chunk.lastIndexOf(NEWLINE) + 1, done),
    flush: (done) => take(Buffer.alloc(0), 0, done),
  });
  // A pipe that is still open would keep the process alive.
  return input.pipe(lines).once('close', () => input.destroy());
}
