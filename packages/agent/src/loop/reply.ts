import { withoutReasoning } from '#models/language/reasoning';

/** Everything that the user is told in a turn, as passages in the order that they were said. */
export interface Reply {
  /** Starts a passage, and returns the way to stream into it. */
  begin(): (delta: string) => void;
  say(passage: string): void;
  text(): string;
}

const BREAK = '\n\n';

export function createReply(onText: (delta: string) => void): Reply {
  const passages: { text: string }[] = [];

  function begin(): (delta: string) => void {
    const passage = { text: '' };
    return (delta) => {
      const opening = passage.text === '';
      const piece = opening ? delta.trimStart() : delta;
      if (!piece) return;
      passage.text += piece;
      onText(opening && passages.push(passage) > 1 ? BREAK + piece : piece);
    };
  }

  return {
    begin,
    say: (passage) => begin()(passage),
    text: () =>
      passages
        .map(({ text }) => (text.includes('</think>') ? withoutReasoning(text) : text))
        .join(BREAK)
        .trim(),
  };
}
