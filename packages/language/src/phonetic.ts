/** Spellings of one sound, in the order in which they are rewritten. */
const SOUND_RULES: [RegExp, string][] = [
  [/\p{M}|[^\p{L}\p{N}]/gu, ''],
  [/ph/g, 'f'],
  [/t?ch|dg|dj|g(?=[eiy])/g, 'j'],
  [/c(?=[eiy])|z/g, 's'],
  [/[cq]/g, 'k'],
  [/x/g, 'ks'],
  [/(?<=...[^aeiou])e$/, ''],
  [/ee|ie|y/g, 'i'],
  [/(\p{L})\1+/gu, '$1'],
];
const VOWELS = 'aeiou';
const ALIKE = ['bp', 'bv', 'fv', 'vw', 'dt', 'dj', 'gj', 'gk', 'mn', 'lr'];
/** Many speakers leave these out. */
const FAINT = 'rh';
const COST = { vowel: 0.25, alike: 0.5, faint: 0.5, other: 1 };

/** A word as it sounds, roughly. Letters outside the Latin alphabet stay as they are. */
export function phoneticForm(word: string): string {
  return SOUND_RULES.reduce((sound, [from, to]) => sound.replace(from, to), word.toLowerCase().normalize('NFKD'));
}

function swapCost(a: string, b: string): number {
  if (a === b) return 0;
  if (VOWELS.includes(a) && VOWELS.includes(b)) return COST.vowel;
  return ALIKE.some((pair) => pair.includes(a) && pair.includes(b)) ? COST.alike : COST.other;
}

const dropCost = (letter: string): number => (FAINT.includes(letter) ? COST.faint : COST.other);

/** The edit distance between two phonetic forms, in which similar sounds cost less. */
export function phoneticDistance(a: string, b: string): number {
  const letters = [...b];
  let row = [0];
  for (const letter of letters) row.push((row.at(-1) as number) + dropCost(letter));
  for (const own of a) {
    const next = [(row[0] as number) + dropCost(own)];
    letters.forEach((letter, index) => {
      const [swapped = 0, dropped = 0] = row.slice(index, index + 2);
      const added = next[index] as number;
      next.push(Math.min(swapped + swapCost(own, letter), dropped + dropCost(own), added + dropCost(letter)));
    });
    row = next;
  }
  return row.at(-1) as number;
}
