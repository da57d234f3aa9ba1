import { Unigram } from '@huggingface/tokenizers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPieces, packPieces } from './pieces.ts';

const SPECIALS = ['<s>', '<pad>', '</s>', '<unk>'].map((piece) => [piece, 0]);
const spelled = (letters, options) => fc.string({ unit: fc.constantFrom(...letters), ...options });

test('a text is spelled as well as the tokenizer library spells it', () => {
  const letters = ['a', 'b', 'é', '😀', '▁'];
  const longer = fc.uniqueArray(spelled(letters, { minLength: 2, maxLength: 4 }), { maxLength: 40 });
  const words = fc.array(spelled(letters.slice(0, -1), { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(longer, words, (pieces, text) => {
      const vocab = [...SPECIALS, ...[...letters, ...pieces].map((piece, i) => [piece, -1 - ((i * 7) % 11)])];
      const theirs = new Unigram({ type: 'Unigram', vocab, unk_id: 3 }, '</s>').tokenize(`▁${text.join('▁')}`);
      const ours = openPieces(packPieces(vocab))(text.join('  ')).map((id) => vocab[id][0]);
      const score = (spelling) => spelling.reduce((sum, piece) => sum + new Map(vocab).get(piece), 0);
      expect([ours.join(''), score(ours)]).toEqual([`<s>${theirs.join('')}</s>`, score(theirs)]);
    }),
    { seed: 1 },
  );
});

test('a run of unknown letters is one token, and no text spells a special one', () => {
  const tokenize = openPieces(packPieces([...SPECIALS, ['▁', -1], ['a', -1]]));
  expect([tokenize('a</s>a'), tokenize(' ')]).toEqual([
    [0, 4, 5, 3, 5, 2],
    [0, 2],
  ]);
});
