const ONES = `zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen`.split(/\s+/);
const TENS = ['', '', 'twenty', 'thirty', 'forty', 'fifty', 'sixty', 'seventy', 'eighty', 'ninety'];
const SCALES = [
  [1e9, 'billion'],
  [1e6, 'million'],
  [1000, 'thousand'],
  [100, 'hundred'],
] as const;
const TITLES = new Map([
  ['mr', 'mister'],
  ['mrs', 'missus'],
  ['dr', 'doctor'],
]);

function spell(number: number): string {
  if (number < 20) return ONES[number] ?? '';
  const [unit, name] = SCALES.find(([size]) => number >= size) ?? [10];
  const count = Math.floor(number / unit);
  const head = name ? `${spell(count)} ${name}` : `${TENS[count]}`;
  return number % unit === 0 ? head : `${head} ${spell(number % unit)}`;
}

/** English text as the words that were said: no case or punctuation, and numbers and titles spelled out. */
export function spokenWords(text: string): string[] {
  const spelled = text
    .toLowerCase()
    .replace(/['’]/g, '')
    .replaceAll('%', ' percent')
    .replace(/\d+(,\d{3})*/g, (digits) => ` ${spell(Number(digits.replaceAll(',', '')))} `);
  return (spelled.match(/[\p{L}\p{M}]+/gu) ?? []).map((word) => TITLES.get(word) ?? word);
}

/** Substitutions, insertions and deletions. */
export function countWordErrors(reference: string, heard: string): number {
  const words = spokenWords(heard);
  let above = [...Array(words.length + 1).keys()];
  for (const expected of spokenWords(reference)) {
    const row = [(above[0] ?? 0) + 1];
    words.forEach((word, index) => {
      const [diagonal = 0, up = 0] = above.slice(index, index + 2);
      row.push(Math.min(diagonal + Number(word !== expected), up + 1, (row[index] ?? 0) + 1));
    });
    above = row;
  }
  return above.at(-1) ?? 0;
}

/** All errors over all reference words, so a long clip counts for more than a short one. */
export function wordErrorPercent(clips: readonly { reference: string; heard: string }[]): number {
  const errors = clips.reduce((sum, { reference, heard }) => sum + countWordErrors(reference, heard), 0);
  return (100 * errors) / clips.reduce((sum, { reference }) => sum + spokenWords(reference).length, 0);
}
