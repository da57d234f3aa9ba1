export type Source = 'fact' | 'user' | 'assistant';

const WHOLE_CHARACTERS = 1500;
/** A reply says what it is about at its start. Its details are found by their words. */
const REPLY_CHARACTERS = 300;
const MIN_SENTENCE_CHARACTERS = 20;
const SENTENCES_AT_EACH_END = 4;

/**
 * The parts of a text that get a vector each, the whole first. People mention things in passing ("… By the way, I
 * moved to Leeds"), and one vector for the whole message would drown that, so each of their sentences has its own.
 */
export function passages(text: string, source: Source): string[] {
  if (source === 'assistant') return [text.slice(0, REPLY_CHARACTERS)];
  const whole = text.slice(0, WHOLE_CHARACTERS);
  const parts = text.split(/(?<=[.!?])\s+|(?<=[。！？])(?!$)|\n+/);
  const sentences = parts.map((part) => part.trim()).filter((part) => part.length >= MIN_SENTENCE_CHARACTERS);
  // The middle of a long message is mostly something pasted.
  sentences.splice(SENTENCES_AT_EACH_END, Math.max(0, sentences.length - 2 * SENTENCES_AT_EACH_END));
  return sentences.length > 1 ? [whole, ...sentences] : [whole];
}
