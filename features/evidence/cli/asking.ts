import { execFileSync } from 'node:child_process';
import type { z } from 'zod';
import type { Client } from '#client/client';
import { messageOf, refuse } from '#protocol/index';
import { aside, hostCommand, localTime, print, raiseExitCode, withClient } from '#terminal/index';
import { type Compressor, compressPacket, keepingRelevantLines } from '../packets/compress.ts';
import { renderPacket } from '../packets/render.ts';
import { type Found, type GroundedAnswer, type Packet, protocol } from '../protocol.ts';
import { placeOf, searchNotes } from '../wording.ts';
import { type AskingFlags, readRequest } from './request.ts';

const { localMethods } = protocol;

const SHOWN_LINES = 8;
const SHOWN_COLUMNS = 200;
const COMPRESSOR_MS = 60_000;
/** The same code as for an `incomplete` turn. */
const UNANSWERED_EXIT_CODE = 4;

/** A command that checks its operands and flags against a method's parameters, and stores its query after `--record`. */
const asking =
  <Flags extends AskingFlags, Query extends { dirs: string[]; text: string }>(
    method: { params: z.ZodType<Query> },
    work: (client: Client, flags: Flags, params: Query) => Promise<void>,
  ) =>
  async (flags: Flags, dir: string, words: string[]): Promise<void> => {
    const params = await readRequest(method.params, { flags, dir, words });
    await withClient(flags, async (client) => {
      await work(client, flags, params);
      if (flags.record) await client.call('local.evidence.record', { dirs: params.dirs, text: params.text });
    });
  };

function showHit(hit: Found['passages'][number], withRoot: boolean): string {
  const lines = hit.text.split('\n').filter((line) => line.trim());
  const shown = lines
    .slice(0, SHOWN_LINES)
    .map((line) => (line.length > SHOWN_COLUMNS ? `${line.slice(0, SHOWN_COLUMNS)}…` : line));
  const reasons = hit.reasons.map(({ detail }) => detail).join('; ');
  const heading = `${withRoot ? `${hit.root}/` : ''}${placeOf(hit)}${reasons && `  (${reasons})`}`;
  return [heading, ...shown, ...(lines.length > SHOWN_LINES ? ['…'] : [])].join('\n    ');
}

export const query = asking(localMethods['local.evidence.query'], async (client, flags, params) => {
  const found = await client.call('local.evidence.query', params);
  print(flags, found, found.passages.map((hit) => showHit(hit, params.dirs.length > 1)).join('\n\n') || 'Not found.');
  searchNotes(found).forEach(aside);
  if (found.files === 0) aside('No file there can be searched. `sayso evidence skipped` says why.');
});

function throughProgram(program: string): Compressor {
  return async (input) => {
    try {
      return execFileSync(program, { input, encoding: 'utf8', timeout: COMPRESSOR_MS });
    } catch (error) {
      refuse(`The compressor failed (${messageOf(error).split('\n')[0]}).`);
    }
  };
}

function describeReceipt({ used, limits, omitted, cut }: Packet['receipt']): string[] {
  return [
    `Selected ${used.items} of ${limits.items} items, ${used.bytes} of ${limits.bytes} bytes, ${used.tokens} of ${limits.tokens} tokens.`,
    ...cut.map(({ id, lines }) => `Cut ${lines} lines from the end of ${id}.`),
    ...omitted.map((item) => `Omitted ${placeOf(item)} (${item.why}): over the limit of ${item.limit}.`),
  ];
}

type PacketFlags = AskingFlags & { compress?: boolean; compressor?: string };

export const packet = asking(localMethods['local.evidence.packet'], async (client, flags: PacketFlags, params) => {
  const compressor = flags.compressor
    ? throughProgram(flags.compressor)
    : flags.compress && keepingRelevantLines(params.text);

  const whole = await client.call('local.evidence.packet', params);
  const compression = compressor ? await compressPacket(whole, compressor) : undefined;
  print(flags, { ...whole, compression }, compression?.text ?? renderPacket(whole));
  if (whole.outcome === 'not_found') aside('Not found.');
  if (!flags.json) describeReceipt(whole.receipt).forEach(aside);
  if (compression?.compressed)
    aside(`Compressed, keeping ${compression.sources.length} of ${whole.items.length} sources.`);
  else if (compression) aside('Not compressed: no result was shorter and kept the request, locators and digests.');
  searchNotes(whole).forEach(aside);
});

function showAnswer({ claims, notes }: GroundedAnswer, changed: string[] = []): string {
  const shown = claims.map(({ statement, citations }) => {
    const quoted = citations.map(
      (citation) =>
        `${citation.quote.replace(/^/gm, '  > ')}\n    ${placeOf(citation)}${changed.includes(citation.path) ? ' (changed since)' : ''}`,
    );
    return [statement, ...quoted].filter(Boolean).join('\n');
  });
  return [...shown, ...notes].join('\n\n');
}

export const answer = asking(localMethods['local.evidence.answer'], async (client, flags, params) => {
  const result = await client.call('local.evidence.answer', params);
  print(flags, result, showAnswer(result));
  if (result.claims.length > 0) searchNotes(result).forEach(aside);
  if (result.id) aside(`Stored as ${result.id}.`);
  else if (!params.private) aside('Not stored: it is too large.');
  if (result.outcome !== 'answered') raiseExitCode(UNANSWERED_EXIT_CODE);
});

export const get = hostCommand(async (client, flags, id: string) => {
  const stored = await client.call('evidence.get', { id });
  print(flags, stored, `${stored.question} (${localTime(stored.storedAt)})\n\n${showAnswer(stored, stored.changed)}`);
});
