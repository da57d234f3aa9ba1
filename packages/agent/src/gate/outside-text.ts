import { sql } from 'kysely';
import type { Db } from '#db/database';
import { nameInWords } from '#language/words';
import { PAGE_TOOL } from '../tools/pages.ts';
import type { Tool, ToolOutput, Words } from '../tools/tool.ts';
import { labelOfEcho } from './echo.ts';
import { markedIn, markStored } from './marks.ts';
import { takesFrom, textsIn } from './phrases.ts';
import { quotedBy } from './quoting.ts';
import type { Entry } from './receipts.ts';

/** The source of text that no tool is known to have returned. */
const UNNAMED = [''];

/** Where text came from: the tools that returned it, or the stored message whose turn knows them. */
export interface Origin {
  from?: string[];
  messageId?: string;
}

export interface OutsideText {
  texts: string[];
  from: string[];
}

async function sourcesOf(db: Db, { from, messageId }: Origin): Promise<string[]> {
  if (from || !messageId) return from ?? UNNAMED;
  const { rows } = await sql<{ outsideFrom: string[] | null }>`
    select outside_from from messages m join turns t on t.id = m.turn_id
    where m.id = ${messageId} and m.role = 'assistant'`.execute(db);
  return rows[0]?.outsideFrom ?? UNNAMED;
}

/** A further page is from the tool whose result named it. */
function sourceOf({ tool, arguments: input }: Entry, entries: Entry[]): string {
  if (tool !== PAGE_TOOL) return tool;
  const named = `with result "${Object(input).result}"`;
  const naming = new Set(entries.filter((one) => one.tool !== tool && one.say.includes(named)).map((one) => one.tool));
  return naming.size === 1 ? [...naming].join() : '';
}

/** The outside text that one turn has read. `own` is what the user said in this request and before it. */
export function trackOutsideText(db: Db, { request, own }: Pick<Words, 'request' | 'own'>) {
  const read: (Origin & { text: string })[] = [];
  /** Marked phrases, which a reply repeats even if it has only a few words of them. */
  const marked: OutsideText[] = [];
  const labels: OutsideText[] = [];

  /** All that a caller has read who knows these receipts. */
  async function readWith(entries: Entry[]): Promise<OutsideText[]> {
    for (const one of read) one.from = await sourcesOf(db, one).catch(() => UNNAMED);
    const results = entries.filter(({ outside }) => outside);
    return [
      ...read.map(({ text, from = UNNAMED }) => ({ texts: [text], from })),
      ...results.map((entry) => ({
        // Single values of `data` are too short to tell a quotation from chance.
        texts: [entry.say, textsIn(entry.data).join('\n')],
        from: [sourceOf(entry, results)],
      })),
    ];
  }

  /** The label of an echo is outside text only to a call of another tool that takes its words from it. */
  const labelsBehind = (tool: string, input: unknown): OutsideText[] =>
    labels.filter(
      ({ texts, from }) =>
        !from.includes(tool) && takesFrom(texts, [nameInWords(tool), input], [...own, ...from.map(nameInWords)]),
    );

  /** A tool whose output says truly whether it is outside text, and which marks what it stores of `before`. */
  function watching(tool: Tool, before: OutsideText[]): Tool {
    if (tool.kind === 'external') {
      const run: typeof tool.run = async (input, context) => {
        const { received, ...output } = await tool.run(input, context);
        if (output.outside === false) return output;
        const text = [received ?? output.say, JSON.stringify(output.data) ?? ''].join('\n');
        const label = labelOfEcho(text, [...own, ...textsIn(input)], { confirms: tool.effect === 'change' });
        if (label) labels.push({ texts: [label], from: [tool.name] });
        return { ...output, outside: label === undefined };
      };
      return { ...tool, run };
    }
    const run: typeof tool.run = async (input, context): Promise<ToolOutput> => {
      const output = await tool.run(input, context);
      const kept = tool.effect === 'change' ? textsIn(tool.keeps?.map((name) => Object(input)[name]) ?? input) : [];
      const given = new Set(
        await markStored(context.db, kept, { request, outside: before.flatMap(({ texts }) => texts) }),
      );
      const found = await markedIn(context.db, [output.say, ...textsIn(output.data)]);
      const brought = found.filter((phrase) => !given.has(phrase));
      marked.push({ texts: [...given], from: before.flatMap(({ from }) => from) }, { texts: brought, from: UNNAMED });
      return { ...output, outside: output.outside || brought.length > 0 };
    };
    return { ...tool, run };
  }

  return {
    read: (text: string, origin?: Origin): void => void read.push({ ...origin, text }),
    /** For what Sayso says of stored things without a call, such as the names of running timers. */
    async readStored(texts: string[]): Promise<void> {
      for (const text of await markedIn(db, texts)) read.push({ text });
    },
    /** What may have led to a call whose caller knew these receipts. */
    behind: async (call: { tool: string; input: unknown }, known: Entry[]): Promise<OutsideText[]> => [
      ...(await readWith(known)),
      ...labelsBehind(call.tool, call.input),
    ],
    watching,
    /** Whether the turn read any, and the sources of what a later turn will be shown again, in the reply or the calls. */
    async leftBy(reply: string, entries: Entry[]): Promise<{ wasRead: boolean; repeatedFrom: string[] }> {
      const all = await readWith(entries);
      if (all.length === 0) return { wasRead: false, repeatedFrom: [] };
      const chosenAfter = read.length > 0 ? entries : entries.slice(entries.findIndex(({ outside }) => outside) + 1);
      const isQuoted = quotedBy([reply, ...chosenAfter.flatMap((entry) => textsIn(entry.arguments))], own);
      const repeated = [...all, ...marked].filter(({ texts }) => texts.some(isQuoted));
      return { wasRead: true, repeatedFrom: [...new Set(repeated.flatMap(({ from }) => from))] };
    },
  };
}
