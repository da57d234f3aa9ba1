export interface WakePhrase {
  /** What follows the phrase, if the text begins with it. */
  after(text: string): string | undefined;
  /** The text without the phrase, which is known to have been said, however it is spelled now. */
  strip(text: string): string;
  /** Whether the text is so far along that the phrase would have shown. */
  isPast(text: string): boolean;
}

export function createWakePhrase(phrase: string): WakePhrase {
  const after = (text: string): string | undefined => {
    const at = text.toLowerCase().indexOf(phrase.toLowerCase());
    return at >= 0 && at < 7 ? text.slice(at + phrase.length).replace(/^[\p{P}\s]+/u, '') : undefined;
  };
  return { after, strip: (text) => after(text) ?? text, isPast: (text) => text.length > phrase.length + 20 };
}
