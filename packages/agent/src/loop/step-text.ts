import { withoutReasoning } from '#models/language/reasoning';
import { DOUBTFUL_ODDS } from '../claims/claim-reader.ts';
import type { Turn } from './turn.ts';

/** How a step's text waits: not at all, until each sentence has been read for a claim, or until the step is over. */
export type Holding = 'nothing' | 'sentences' | 'all';

/** The words of one of the model's steps, on their way to the user. */
export interface StepText {
  add(delta: string): Promise<void>;
  text(): string;
  /** The start of the text, which has reached the user. */
  said(): string;
  /** Replaces a text of which nothing has been said. */
  revise(text: string): void;
  /** Says the rest, without these sentences. */
  release(without?: string[]): void;
}

const HAS_WHOLE_SENTENCE = /\p{Sentence_Terminal}\S*\s+\S|[\n。！？]\s*\S/u;

export function createStepText(turn: Pick<Turn, 'request' | 'reply' | 'claims'>, holding: Promise<Holding>): StepText {
  const say = turn.reply.begin();
  let text = '';
  let saidTo = 0;
  let readTo = 0;
  let hasClaim = false;

  function sayTo(end: number): void {
    say(text.slice(saidTo, end));
    saidTo = end;
  }

  async function sayClearSentences(): Promise<void> {
    const whole = (await turn.claims.readClaims(turn.request, text)).slice(0, -1);
    readTo = text.length - 1;
    let end = 0;
    for (const { sentence, odds } of whole) {
      hasClaim ||= odds >= DOUBTFUL_ODDS;
      if (!hasClaim) end += sentence.length;
    }
    if (end > saidTo) sayTo(end);
  }

  return {
    async add(delta) {
      text += delta;
      const held = await holding;
      if (held === 'nothing') sayTo(text.length);
      else if (held === 'sentences' && !hasClaim && HAS_WHOLE_SENTENCE.test(text.slice(readTo)))
        await sayClearSentences();
    },
    text: () => withoutReasoning(text),
    said: () => text.slice(0, saidTo),
    revise(revised) {
      text = revised;
    },
    release(without = []) {
      const rest = saidTo === 0 ? withoutReasoning(text) : text.slice(saidTo);
      const kept = without.reduce((left, sentence) => left.replace(sentence, ''), rest).trimEnd();
      if (saidTo > 0 || !turn.reply.has(kept)) say(kept);
      saidTo = text.length;
    },
  };
}
