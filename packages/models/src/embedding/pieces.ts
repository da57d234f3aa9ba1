import { PrecompiledNormalizer } from '@huggingface/tokenizers';

/** XLM-RoBERTa's special tokens. No text spells them. */
const [OPEN, CLOSE, UNKNOWN] = [0, 2, 3];
const SPECIAL = /^<(?:\/?s|pad|unk|mask)>$/;
const UNKNOWN_SCORE = -100;

/**
 * A SentencePiece unigram vocabulary as a sorted table that is searched where it lies. The tokenizer library builds a
 * trie of the 250,000 pieces instead, which takes a second and 200 MB at every start.
 */
export function packPieces(vocabulary: [piece: string, score: number][]): Buffer {
  const sorted = vocabulary
    .map(([piece, score], id) => ({ piece, score, id }))
    .filter(({ piece }) => !SPECIAL.test(piece))
    .sort((a, b) => (a.piece < b.piece ? -1 : 1));
  let end = 0;
  const columns = [
    Int32Array.of(sorted.length),
    Int32Array.from([{ piece: '' }, ...sorted], ({ piece }) => (end += piece.length)),
    Int32Array.from(sorted, ({ id }) => id),
    Float32Array.from(sorted, ({ score }) => score),
  ];
  const spellings = Buffer.from(sorted.map(({ piece }) => piece).join(''), 'utf16le');
  return Buffer.concat([...columns.map(({ buffer }) => new Uint8Array(buffer)), spellings]);
}

/** The likeliest way to spell a text up to some point: its score, and its last piece. */
interface Spelling {
  score: number;
  id: number;
  from: number;
}

/** Turns a text into the ids of its likeliest pieces, between the opening and the closing token. */
export function openPieces(packed: Uint8Array): (text: string) => number[] {
  const { buffer } = new Uint8Array(packed);
  const [count = 0] = new Int32Array(buffer, 0, 1);
  const starts = new Int32Array(buffer, 4, count + 1);
  const ids = new Int32Array(buffer, 8 + 4 * count, count);
  const scores = new Float32Array(buffer, 8 + 8 * count, count);
  const units = new Uint16Array(buffer, 8 + 12 * count, starts[count]);
  const normalizer = new PrecompiledNormalizer({ type: 'Precompiled', precompiled_charsmap: '' });

  function unitAt(row: number, depth: number): number {
    const at = (starts[row] as number) + depth;
    return at < (starts[row + 1] as number) ? (units[at] as number) : -1;
  }

  /** Among rows that begin alike, the first with at least this unit at `depth`. */
  function firstWith(unit: number, depth: number, low: number, high: number): number {
    while (low < high) {
      const middle = (low + high) >> 1;
      if (unitAt(middle, depth) < unit) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return (given) => {
    const words = normalizer.normalize(given).trim();
    const text = words && ` ${words}`.replace(/ +/g, '▁');
    const best: Spelling[] = [{ score: 0, id: OPEN, from: -1 }];
    function offer(from: number, to: number, id: number, gain: number): void {
      const score = (best[from] as Spelling).score + gain;
      if (score > (best[to]?.score ?? -Infinity)) best[to] = { score, id, from };
    }
    for (let from = 0; from < text.length; from++) {
      offer(from, from + 1, UNKNOWN, UNKNOWN_SCORE);
      for (let [depth, low, high] = [0, 0, count]; low < high && from + depth < text.length; depth++) {
        const unit = text.charCodeAt(from + depth);
        low = firstWith(unit, depth, low, high);
        high = firstWith(unit + 1, depth, low, high);
        if (low < high && unitAt(low, depth + 1) < 0)
          offer(from, from + depth + 1, ids[low] as number, scores[low] as number);
      }
    }
    const backwards = [CLOSE];
    for (let last = best.at(-1); last; last = best[last.from]) {
      if (last.id !== UNKNOWN || backwards.at(-1) !== UNKNOWN) backwards.push(last.id);
    }
    return backwards.reverse();
  };
}
