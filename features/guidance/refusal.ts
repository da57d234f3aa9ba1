import { MAX_LESSON_CHARACTERS } from './protocol.ts';

const MIN_WORDS = 3;
const SAYS_NOTHING = /^\W*(there is |there are )?(no|none|nothing|n\/a|null)\b(?!.*[,;:])/i;
/** "When the user asks for…" is a condition. Only the rest of a lesson can state a fact. */
const CONDITION = /\b(when(ever)?|if|unless|what|which|whether|where|how)\b[^,.;:]*/gi;
const STATES_A_FACT =
  /\b(user|they|he|she|I)('m|'s| am| is| are| was| has| have)\b|\b(user|they|he|she|I) (\w+ly |always |never )?(live|work|like|love|hate|prefer|own|dislike)s?\b|\b(my|their|his|her) [\w ]{1,30} (is|are)\b/i;

/** Why code will not store a lesson that a model wrote, whatever its reviewer says. */
export function refusalOf(text: string): string | undefined {
  const words = [...new Intl.Segmenter(undefined, { granularity: 'word' }).segment(text)].filter(
    (part) => part.isWordLike,
  );
  if (words.length < MIN_WORDS || SAYS_NOTHING.test(text)) return 'It is empty.';
  if (text.length > MAX_LESSON_CHARACTERS) return 'It is too long.';
  if (STATES_A_FACT.test(text.replaceAll('’', "'").replace(CONDITION, ''))) return 'It is a fact about the user.';
  return undefined;
}
