import { generateText } from 'ai';
import { parse } from 'yaml';
import { z } from 'zod';
import { callWith } from '#agent/loop/small-model';
import { oneLine } from '#language/sentence';
import { askStructured } from '#models/language/structured';
import type { ResolvedModel } from '#models/language/types';
import { clip } from '#models/tokens';
import { promptParts, promptsOf } from '#runtime/prompt';

const prompt = promptsOf('memory');

const STATEMENT_TOKENS = 300;
/** The embedded model may go on listing facts for minutes. */
const DRAWN_TOKENS = 160;
/**
 * How much likelier than any other answer, as a logarithm, the embedded model must find a replacement. Above `doubt` both
 * facts stay and are marked. Above the others, which go by what a mistake would lose, the earlier one is replaced.
 */
const MARGINS = { doubt: -0.5, wish: 0, fact: 0.7, health: 1.5 };
/** The labels of `kind.md`, with the logarithms of the odds that it starts from. It knows each sort of "other" only by its name. */
const LABEL_ODDS = {
  personal: 0.7,
  style: 0.4,
  password: 0,
  temporary: 0,
  unsure: 0.4,
  question: -1.5,
  command: -1.5,
  chat: -0.5,
};
const KINDS: Record<string, Kind> = { personal: 'fact', style: 'wish', password: 'secret' };

export type Kind = 'fact' | 'wish' | 'secret' | 'other';
export type AtStake = Exclude<keyof typeof MARGINS, 'doubt'>;
export type Verdict = 'replaces' | 'doubt' | 'keeps';

/** What memory asks a language model, which sees nothing but the user's own words. */
export interface Questions {
  /** It does best with one short question at a time. */
  isSmall: boolean;
  /** What it is asked stays on this machine. */
  isLocal: boolean;
  kindOf(statement: string): Promise<Kind>;
  compare(earlier: string, later: string, atStake: AtStake): Promise<Verdict>;
  /** The lasting facts and wishes in the messages, each as a sentence that stands alone. `before` is what "it" may mean. */
  factsIn(messages: { text: string; before?: string }[]): Promise<string[]>;
}

const factsSchema = z.object({ facts: z.array(z.string()) });
const short = (text: string): string => clip(oneLine(text), STATEMENT_TOKENS);

export function questionsFor(model: ResolvedModel, signal: AbortSignal): Questions {
  /** The embedded model continues a table of solved examples with one of the labels. Any other is held to them by a schema. */
  async function choose(
    name: string,
    question: string,
    odds: Record<string, number>,
    more: string[] = [],
  ): Promise<string> {
    const instructions = prompt(name);
    if (!model.local) {
      const schema = z.object({ answer: z.enum([...Object.keys(odds), ...more]) });
      return (await askStructured({ model, schema, instructions, prompt: question, signal })).answer;
    }
    const call = callWith(model, { prefix: { name: ` ${name}`, characters: instructions.length }, choices: odds });
    const { text } = await generateText({ ...call, instructions, prompt: question, abortSignal: signal });
    return text.split(/\s/)[0] as string;
  }

  const kinds = new Map<string, Kind>();
  return {
    isSmall: model.small,
    isLocal: model.local,
    async kindOf(statement) {
      const question = prompt('kind-question', { statement: short(statement) });
      const kind = kinds.get(statement) ?? KINDS[await choose('kind', question, LABEL_ODDS)] ?? 'other';
      kinds.set(statement, kind);
      return kind;
    },
    async compare(earlier, later, atStake) {
      const question = prompt('compare-question', { earlier: short(earlier), later: short(later) });
      const ask = (margin: number): Promise<string> =>
        choose('compare', question, { replaces: -margin, adds: 0, remarks: 0 }, ['unsure']);
      const answer = await ask(MARGINS.doubt);
      if (answer !== 'replaces') return answer === 'unsure' ? 'doubt' : 'keeps';
      return !model.local || (await ask(MARGINS[atStake])) === 'replaces' ? 'replaces' : 'doubt';
    },
    async factsIn(messages) {
      const instructions = prompt('draw-facts');
      const solved: { text: string; before?: string; facts: string[] }[] = parse(
        promptParts('draw-examples.yaml').join('\n'),
      );
      const examples = solved.map(({ facts, ...message }) => ({
        request: prompt('draw-question', { messages: [message] }),
        reply: JSON.stringify({ facts }),
      }));
      // The schema that is added to the instructions never changes either.
      const prefix = { name: ' draw', characters: Number.MAX_SAFE_INTEGER, examples };
      const call = { ...callWith(model, { prefix }), ...(model.local && { maxOutputTokens: DRAWN_TOKENS }) };
      const question = { instructions, prompt: prompt('draw-question', { messages }), signal };
      return (await askStructured({ model: { ...model, call }, schema: factsSchema, ...question })).facts;
    },
  };
}
