import { z } from 'zod';
import { isTooDeep, tryOr, usageError } from '#protocol/index';

const MAX_PART_BYTES = 1024 * 1024;
const NEWLINE = 10;

/** A line of JSON, then optionally more of its data, then optionally a payload. */
export interface WyomingEvent {
  type: string;
  data?: Record<string, unknown>;
  payload?: Uint8Array;
}

/** Resolves once the client can take more. */
export type Send = (event: WyomingEvent) => Promise<void>;

const length = z.int().min(0).max(MAX_PART_BYTES).nullish();
const dataSchema = z.record(z.string(), z.unknown());
const headerSchema = z.object({
  type: z.string(),
  data: dataSchema.nullish(),
  data_length: length,
  payload_length: length,
});

const malformed = (): Error =>
  usageError(`This is not a Wyoming event, or a part of it is over ${MAX_PART_BYTES} bytes.`);

function parse<T>(schema: z.ZodType<T>, bytes: Buffer): T {
  const text = bytes.toString();
  const { data } = schema.safeParse(isTooDeep(text) ? undefined : tryOr(() => JSON.parse(text)));
  if (!data) throw malformed();
  return data;
}

/** It throws at the first thing that is not an event, so a web page cannot hide one in the body of an HTTP request. */
export async function* readEvents(stream: AsyncIterable<Buffer>): AsyncGenerator<WyomingEvent> {
  const chunks = stream[Symbol.asyncIterator]();
  let rest: Buffer = Buffer.alloc(0);

  /** `endIn` says where in a chunk the part ends, or -1. Undefined once the stream is over. */
  async function take(endIn: (chunk: Buffer, taken: number) => number): Promise<Buffer | undefined> {
    const parts: Buffer[] = [];
    for (let taken = 0; ; ) {
      const end = endIn(rest, taken);
      parts.push(end < 0 ? rest : rest.subarray(0, end));
      if (end >= 0) {
        rest = rest.subarray(end);
        return Buffer.concat(parts);
      }
      taken += rest.length;
      if (taken > MAX_PART_BYTES) throw malformed();
      const next = await chunks.next();
      if (next.done) return undefined;
      rest = next.value;
    }
  }
  const takeLine = () => take((chunk) => chunk.indexOf(NEWLINE) + 1 || -1);
  const takeBytes = (count: number) => take((chunk, taken) => (taken + chunk.length < count ? -1 : count - taken));

  for (let line = await takeLine(); line; line = await takeLine()) {
    const header = parse(headerSchema, line);
    const [more, payload] = [await takeBytes(header.data_length ?? 0), await takeBytes(header.payload_length ?? 0)];
    if (!more || !payload) return;
    yield { type: header.type, data: { ...header.data, ...(more.length > 0 && parse(dataSchema, more)) }, payload };
  }
}

export function encodeEvent({ type, data = {}, payload = new Uint8Array() }: WyomingEvent): Buffer {
  const more = Buffer.from(JSON.stringify(data));
  const header = { type, data_length: more.length, payload_length: payload.length || undefined };
  return Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), more, payload]);
}
