/** A run of this many words is a quotation, and long enough to carry an instruction. */
const QUOTED_WORDS = 6;

function* runsOf(text: string): Generator<string> {
  // In a script without spaces, each character counts as a word.
  const words = text.toLowerCase().match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}]+/gu) ?? [];
  for (let end = QUOTED_WORDS; end <= words.length; end++) yield words.slice(end - QUOTED_WORDS, end).join(' ');
}

/** Whether a reply repeats any of these outside texts, apart from what the user said themselves. */
export function quotes({ reply, request }: { reply: string; request: string }, sources: string[]): boolean {
  if (sources.length === 0) return false;
  const said = new Set(runsOf(reply));
  for (const run of runsOf(request)) said.delete(run);
  for (const source of sources) for (const run of runsOf(source)) if (said.has(run)) return true;
  return false;
}
