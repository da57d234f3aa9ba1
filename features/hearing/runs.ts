/** Some words that follow each other in a text. */
export interface Run {
  text: string;
  start: number;
  end: number;
}

/** Every run of at most so many words. An apostrophe parts two, as in "d'Anna". */
export function runsIn(text: string, most: number): Run[] {
  const words = [...text.matchAll(/[\p{L}\p{M}\d]+/gu)];
  return words.flatMap(({ index: start }, first) =>
    words.slice(first, first + most).map(({ 0: word, index }) => {
      const end = index + word.length;
      return { text: text.slice(start, end), start, end };
    }),
  );
}

export const replaced = (text: string, { start, end }: Run, words: string): string =>
  text.slice(0, start) + words + text.slice(end);
