import { isUtf8 } from 'node:buffer';
import { fold } from '#language/matcher/input';

// Names, sentences and Whisper's tokens are compared as "letters": folded as the matcher folds them, with a space for any
// punctuation, and then as UTF-8 bytes in a Latin-1 string, because a token may hold only a part of a character.

export const asBytes = (text: string): string => Buffer.from(text).toString('latin1');

export const lettersOf = (text: string): string =>
  asBytes(
    text.replace(/[^a-z\d ]/gu, (char) => {
      const folded = fold(char);
      if (/[\p{L}\p{M}]/u.test(char)) return folded;
      return folded ? ` ${folded} ` : ' ';
    }),
  );

/** The letters of a token's bytes. */
export function lettersOfPiece(piece: string): string {
  const bytes = Buffer.from(piece, 'latin1');
  return isUtf8(bytes) ? lettersOf(bytes.toString()) : piece;
}

/** With single spaces between the words, and none around them. */
export const tidy = (letters: string): string => letters.replace(/ +/g, ' ').replace(/^ | $/g, '');
