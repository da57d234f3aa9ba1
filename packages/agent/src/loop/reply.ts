import { withoutReasoning } from '#models/language/reasoning';

/** Everything that the user is told in a turn, as passages in the order that they were said. */
export interface Reply {
  /** Starts a passage, and returns the way to stream into it. */
  begin(): (delta: string) => void;
  say(passage: string): void;
  /** Takes words that turned out to be wrong out of `text`. What was streamed stays streamed. */
  withdraw(words: string): void;
  /** Whether this whole passage has been said, and stands. */
  has(passage: string): boolean;
  text(): string;
}

const BREAK = '\n\n';

export function createReply(onText: (delta: string) => void): Reply {
  const passages: { text: string }[] = [];

  function begin(): (delta: string) => void {
    const passage = { text: '' };
    let opening = true;
    return (delta) => {
      const piece = opening ? delta.trimStart() : delta;
      if (!piece) return;
      passage.text += piece;
      onText(opening && passages.push(passage) > 1 ? BREAK + piece : piece);
      opening = false;
    };
  }

  return {
    begin,
    say: (passage) => begin()(passage),
    withdraw(words) {
      const wrong = words.trim();
      const passage = wrong ? passages.findLast(({ text }) => text.includes(wrong)) : undefined;
      if (!passage) return;
      const at = passage.text.lastIndexOf(wrong);
      passage.text = passage.text.slice(0, at) + passage.text.slice(at + wrong.length).trimStart();
    },
    has: (passage) => passages.some(({ text }) => text.trim() === passage.trim()),
    text: () =>
      passages
        .map(({ text }) => (text.includes('</think>') ? withoutReasoning(text) : text).trim())
        .filter(Boolean)
        .join(BREAK),
  };
}
