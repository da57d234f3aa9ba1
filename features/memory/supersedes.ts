import { saysMoreThan } from './clauses.ts';
import { PETS, RELATIONS } from './entities.ts';
import { attributeOf, splitValue } from './statements.ts';
import { plain } from './words.ts';

/** Of these a person has one. Of friends, sisters and dogs they may have several, each with a name and a birthday. */
const ONLY_ONE = /^(?:mother|mum|mom|father|dad|wife|husband|partner|girlfriend|boyfriend)$/;
const SOMEONE = new RegExp(`^(?:${RELATIONS}|${PETS}|child|children|kid|baby|coworker|client)s?$`);
const ONE_OF_SEVERAL = /\b(?:other|another|old|former|previous|spare|extra)\b/;
/** Any other number or code, such as a flight's or a booking's, is one of many. */
const ONE_NUMBER =
  /(?:^\S+|'s|\b(?:phone|mobile|cell|passport|house|insurance|security|pin|door|gate|locker|alarm|safe|lock|padlock|garage|entry|access|wi-?fi|post|postal|zip)) (?:number|code)$/;
const ONE_NAME = /(?:^\S+|'s|\b(?:first|last|middle|full|family|maiden|user|network|wi-?fi)) name$/;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DAY = '(?:the )?(?:\\d\\d?(?:st|nd|rd|th)?|(?:twenty|thirty)?[ -]?(?:first|second|third|[a-z]+th))';
const DATE = new RegExp(
  `^(?:on )?(?:(?:${MONTH} ${DAY}|${DAY} (?:of )?${MONTH})(?:,? \\d{4})?|\\d+[/.-]\\d+(?:[/.-]\\d+)?)$`,
  'i',
);
const STREET =
  /^(?:(?:flat|apartment|apt|unit) )?\d\S* .*\b(?:street|st|road|rd|lane|avenue|ave|way|drive|close|place|square)\b/i;
const PROPER_NAME = /^(?:the )?\p{Lu}[\p{L}.'’-]*(?:,? (?:(?:of|the|and|de|da|van|von|upon) )?\p{Lu}[\p{L}.'’-]*)*$/u;
/** These say something about the thing, as "expired" does of a password, and do not say what it is. */
const REMARK =
  /\b(?:not|too|very|so|quite|still|also|always|an?|the|my|your|in|on|at|to|from|for|with|up|out|off|here|there|\p{L}{3,}(?:ed|ing|ly|ive|ous|ful|less|[ai]ble|al|[ae]nt|ic)|long|short|weak|strong|easy|hard|simple|secret|private|secure|safe|wrong|right|correct|same|good|bad|great|nice|fine|cheap|new|old|dead|gone|lost|rare|common|weird|odd|unknown|hidden|forgotten|broken|healthy|tasty|spicy|popular|famous|town|debt|poverty|pain)\b/u;

/** Words such as "case-sensitive" and "4-digit" are made up freely to describe things. */
const COMPOUND_WORD = /[\p{L}\p{N}][-‐‑–]\p{L}{2,}$/u;
/** No ordinary word has a digit, a symbol or a capital after a small letter. */
const NO_WORD = /[^\p{L}\p{M}'’./‐‑–-]|\p{Ll}\p{Lu}/u;
/** The form of a password such as "otter", which nothing tells from a remark such as "temporary". */
const PLAIN_WORD = 'plain word';
const SAYS_IT_CHANGED = /^\S+ (?:new|current|real|actual) | is (?:now|actually) | now$/;

/** The English names of all that has a code of two letters. */
function namesOf(type: 'region' | 'language'): (string | undefined)[] {
  const names = new Intl.DisplayNames('en', { type, fallback: 'none' });
  const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
  return letters.flatMap((first) => letters.map((second) => names.of(first + second)?.toLowerCase()));
}

let countries: (string | undefined)[] | undefined;
let nationalities: (string | undefined)[] | undefined;

/** Someone who lives in Leeds also lives in England. */
function isCountry(name: string): boolean {
  countries ??= [...namesOf('region'), 'england', 'scotland', 'wales', 'britain', 'america', 'uk', 'us', 'usa'];
  return countries.includes(plain(name).replace(/^the /, ''));
}

/** "My name is Irish" and "my favourite painter is Dutch" name nobody. */
function isNationality(word: string): boolean {
  nationalities ??= [...namesOf('language'), 'american', 'british', 'scottish', 'indian', 'mexican', 'swiss'];
  return nationalities.includes(plain(word));
}

function formOfWords(value: string): string | undefined {
  if (PROPER_NAME.test(value)) return 'name';
  return /^\p{Ll}+(?: \p{Ll}+)?$/u.test(value) && !REMARK.test(value) ? 'word' : undefined;
}

function formOfPassword(value: string): string | undefined {
  if (/\s/.test(value) || COMPOUND_WORD.test(value)) return undefined;
  if (NO_WORD.test(value)) return 'password';
  return formOfWords(value.toLowerCase()) && PLAIN_WORD;
}

/** What sort of value the words are for this attribute. Undefined when they are a remark about it. */
function formOf(attribute: string, value: string): string | undefined {
  if (attribute === 'home') return isCountry(value) ? 'country' : formOfWords(value);
  if (isNationality(value)) return undefined;
  if (/\bfavorite /.test(attribute)) return /^\d+$/.test(value) ? 'number' : formOfWords(value);
  switch (attribute.split(' ').at(-1)) {
    case 'name':
      return formOfWords(value);
    case 'birthday':
      return DATE.test(value) ? 'date' : undefined;
    case 'address':
      if (/^\S+@\S+$/.test(value)) return 'email';
      return STREET.test(value) || /^(?:\p{Lu}\S* )*\d\S*(?: \p{Lu}|$)/u.test(value) ? 'street' : undefined;
    case 'password':
      return formOfPassword(value);
    case 'size':
      return /^(?:an? )?(?:(?:uk|us|eu) )?(?:\d\S*|x*[sml]|(?:extra )?(?:small|medium|large))$/i.test(value)
        ? 'size'
        : undefined;
    default:
      if (COMPOUND_WORD.test(value) && /\p{Ll}$/u.test(value)) return undefined;
      return /\d/.test(value) && !/(?:^| )\p{L}*\p{Ll}\p{L}*(?: |$)/u.test(value) ? 'code' : undefined;
  }
}

function hasOneValue(attribute: string): boolean {
  const isOfOneOfMany = attribute.split(' ').some((word) => {
    const owner = word.replace(/'s?$/, '');
    return (owner !== word || SOMEONE.test(owner)) && !ONLY_ONE.test(owner);
  });
  // "My friend Tom's number" says whose it is.
  const isNamed = new RegExp(`\\b(?:${RELATIONS}|${PETS}) (?!(?:${RELATIONS}|${PETS})'s)\\S+'s `).test(attribute);
  if ((isOfOneOfMany && !isNamed) || ONE_OF_SEVERAL.test(attribute)) return false;
  if (/\bfavorite /.test(attribute)) return true;
  if (/ (?:number|code)$/.test(attribute)) return ONE_NUMBER.test(attribute);
  return !attribute.endsWith(' name') || ONE_NAME.test(attribute);
}

/** The attribute that a statement gives the one value of, with that value's form. */
function claimOf(text: string): string | undefined {
  const attribute = attributeOf(text);
  if (!attribute || !hasOneValue(attribute)) return undefined;
  // The patterns of the others, such as an age or a unit, take in the whole statement.
  if (attribute !== 'home' && !/^(?:my|our|the) /.test(attribute)) return attribute;
  const value = splitValue(text)?.value.replace(/^(?:now|actually) | (?:now|these days)$/g, '');
  const form = value && formOf(attribute, value);
  return form && `${attribute}: ${form}`;
}

/**
 * Which facts a statement is sure to make untrue: those that give another value of something that has only one.
 * In doubt it is none, and both stay.
 */
export function supersededBy(text: string): ((old: string) => boolean) | undefined {
  const claim = claimOf(text);
  if (!claim || (claim.endsWith(PLAIN_WORD) && !SAYS_IT_CHANGED.test(plain(text)))) return undefined;
  const asPassword = (one?: string): string | undefined => one?.replace(`: ${PLAIN_WORD}`, ': password');
  return (old) => asPassword(claimOf(old)) === asPassword(claim) && !saysMoreThan(old, text);
}

const CORRECTS =
  /\b(?:no|nope|not|\w+n't|never|actually|wait|sorry|oops|wrong|mistake|meant?|instead|rather|now|nowadays|these days|any ?more|new|current\w*|used to|chang\w+|correct\w*|updat\w+|replac\w+|fix|make (?:it|that)|mov(?:ed?|ing)|switch\w+|renamed|became|left|quit|stopped|sold|gave up)\b/;

/**
 * Whether to believe a model that one fact replaces another. Of English statements, either their form or the user's own
 * words, `said`, must show a correction. No fact replaces one that holds a further statement.
 */
export function mayReplace({ fact, old, said }: { fact: string; old: string; said: string }): boolean {
  if (saysMoreThan(old, fact)) return false;
  const isEnglish = /^(?:i|my|we|our|the)\b|\b(?:is|are)\b/i.test(fact);
  return !isEnglish || CORRECTS.test(plain(said)) || (supersededBy(fact)?.(old) ?? false);
}
