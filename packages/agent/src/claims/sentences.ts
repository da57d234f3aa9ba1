let segmenter: Intl.Segmenter | undefined;

/** The sentences join up to the text again. Blank lines go with the sentence before them. */
export function splitSentences(text: string): string[] {
  segmenter ??= new Intl.Segmenter('en', { granularity: 'sentence' });
  const sentences: string[] = [];
  for (const { segment } of segmenter.segment(text)) {
    sentences.push(segment.trim() ? segment : (sentences.pop() ?? '') + segment);
  }
  return sentences;
}
