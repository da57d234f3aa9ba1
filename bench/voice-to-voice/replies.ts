/** Sentences of 8 to 14 words. Each has its subject within the first four, so no first clause comes twice. */
const FORMS = [
  'The # opens early on weekdays and closes at sunset.',
  'Yes, the # is only a short walk from here.',
  'Try the # first, because it is usually quiet.',
  'That # was built more than a century ago.',
  'I think the # would suit you very well.',
  'Sadly, the # is closed until the end of the month.',
  'Our # has a lovely view of the hills.',
  'Would the # be a better choice for tomorrow?',
  'Near the #, you will find a place to sit and rest.',
  'People like the # for its friendly staff and fair prices.',
  'Your # should be ready by the afternoon.',
];
const KINDS =
  'old new little northern southern central local famous modern wooden royal public hidden upper lower grand';
const PLACES =
  'library market garden museum bakery station theatre harbour gallery bookshop hotel cafe chapel school tower studio cinema';

/** The three lists have lengths with no common factor, so replies repeat only after their product. */
function reply(index: number): string {
  const pick = (list: string[]): string => list[index % list.length] as string;
  return pick(FORMS).replace('#', `${pick(KINDS.split(' '))} ${pick(PLACES.split(' '))}`);
}

/** A side's every call gets a new reply. All replies within one turn have the same form, whichever side asks. */
export function replyFor({ turn, turns, call }: { turn: number; turns: number; call: number }): string {
  return reply(turn + call * FORMS.length * Math.ceil(turns / FORMS.length));
}
