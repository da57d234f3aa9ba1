import { withDigits } from '#language/numbers';
import { FUNCTION_WORDS } from '#language/request';
import { itemKey } from './names.ts';

/** Single things whose names hold "and". */
const PAIRS = new RegExp(
  `\\b(?:${(
    'mac cheese,macaroni cheese,half half,fish chips,salt vinegar,sweet sour,pork beans,cookies cream,cream onion,' +
    "fruit nut,black white,butter jelly,gin tonic,surf turf,ben jerry'?s,head shoulders,arm hammer,m m'?s"
  )
    .replaceAll(' ', ' and ')
    .replaceAll(',', '|')})\\b`,
  'gi',
);

/** The last word of what is plainly shopping. */
const GROCERIES = new Set(
  (
    'apple avocado bacon bagel banana basil battery bean beef beer berry biscuit bleach blueberry bread broccoli ' +
    'butter cabbage carrot celery cereal cheese chicken chips chocolate cinnamon coffee conditioner cookie corn ' +
    'cracker cream cucumber deodorant detergent diaper egg fish flour foil fruit garlic ginger grape ham honey ' +
    'hummus jam juice kale ketchup lemon lentil lettuce lime mango mayo mayonnaise meat melon milk mushroom mustard ' +
    'napkin noodle nut oatmeal oats oil olive onion orange pasta pea peach pear pepper pizza pork potato raspberry ' +
    'rice salad salmon salt sauce sausage shampoo soap soda soup spaghetti spinach steak strawberry sugar tea ' +
    'tissue tofu tomato toothpaste tortilla towel tuna vegetable vinegar water wine yeast yoghurt yogurt'
  )
    .split(' ')
    .map(itemKey),
);

export function isGrocery(item: string): boolean {
  const key = itemKey(item);
  return GROCERIES.has(key.split(' ').at(-1) ?? '') || key === 'toilet paper' || key === 'half and half';
}

const VERBS =
  'add put remove delete clear take set start stop cancel turn play send text email e-mail call tell read show ' +
  'remind order make open check print share let go get buy book find lock unlock close switch dim pause resume message ask give save sort search say';
const NOT_THINGS =
  'everything something anything nothing item items thing things stuff one ones list lists timer alarm reminder ' +
  'minute minutes hour hours seconds thanks thank goodbye goodnight bye yes yeah ok okay done there here whatever ' +
  'ingredients rest usual duplicates reminders named called night good great cool sorry wait hello';
const NOT_IN_A_THING = new Set([...FUNCTION_WORDS, ...`${VERBS} ${NOT_THINGS}`.split(' ')]);
for (const word of ['of', 'new', 'can']) NOT_IN_A_THING.delete(word);

/** A short name of something, with no verb or pronoun that would make it a request or a reference. */
function isThing(text: string): boolean {
  const words = text.toLowerCase().replace(PAIRS, 'pair').split(' ');
  const isPlain = (word: string): boolean =>
    /^[\p{L}\d][\p{L}\d'%&./-]*(?<!\.)$|^&$/u.test(word) && !NOT_IN_A_THING.has(word.replace(/'(?:s|ll|m|re|d)$/, ''));
  return (
    words.length <= 5 && words.every(isPlain) && /\p{L}/u.test(withDigits(text.toLowerCase())) && !/n't\b/.test(text)
  );
}

/** "milk, some eggs and mac and cheese" as three things. Undefined if any part is more than the name of a thing. */
export function splitThings(text: string): string[] | undefined {
  const things = text
    .replace(PAIRS, (pair) => pair.replace(/ and /i, '\n'))
    .split(/,? and |, /i)
    .map((part) =>
      part
        .replaceAll('\n', ' and ')
        .replace(/^(?:some more|some|more|the|an?(?! (?:few|couple|lot|dozen|half))) /i, ''),
    );
  return things.every(isThing) ? things : undefined;
}

const NOT_IN_A_CHORE =
  /^(?:me|us|him|her|one|both)$|[,;:?!]|\. |n't\b|\b(?:and|or|but|then|if|unless|not|no|never|it|this|that|these|those|them|what|whatever|which|everything|something|anything|nothing|all|items?|things?|lists?|first|last|i|you)\b/i;

/** One entry in free words, such as "call the dentist". With "and" in it, it could be one chore or two. */
export function oneChore(text: string): string[] | undefined {
  return NOT_IN_A_CHORE.test(text) || !/\p{L}/u.test(text) ? undefined : [text.replace(/^["“]|["”]$/g, '')];
}
