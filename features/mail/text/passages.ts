/** About a minute of speech. */
export const PASSAGE_CHARACTERS = 1000;

/** Pieces that are said one at a time. Each ends with a paragraph, a sentence or a word, if one ends in its second half. */
export function passagesOf(text: string): string[] {
  const passages: string[] = [];
  let start = 0;
  // A short remainder is not worth a question.
  while (text.length - start > 1.2 * PASSAGE_CHARACTERS) {
    const most = text.slice(start, start + PASSAGE_CHARACTERS).replace(/[\ud800-\udbff]$/, '');
    const ends = [/\n\n/g, /[.!?。]\s/g, /\s/g].map((pattern) => ([...most.matchAll(pattern)].at(-1)?.index ?? 0) + 1);
    const length = ends.find((end) => end > PASSAGE_CHARACTERS / 2) ?? most.length;
    passages.push(most.slice(0, length));
    start += length;
  }
  return [...passages, text.slice(start)].map((passage) => passage.trim());
}
