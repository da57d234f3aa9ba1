import { has, opensWith } from '../grammar.ts';
import { attributeOf, splitValue } from '../statements.ts';
import { keyWords, NEGATION, plain } from '../words.ts';

/**
 * How near in meaning two facts must be to pass for rivals: with one subject, where one only mentions the other's subject,
 * and where neither has the form of a subject and a value. Below `least`, a model's doubt is only noise.
 */
const NEARNESS = { sameSubject: 0.55, mentioned: 0.4, unsplit: 0.7, least: 0.15 };

/** The key words of what a fact is about. "My new landlord" is "my landlord". */
function subjectWords(text: string): string[] | undefined {
  const subject = splitValue(text)?.subject;
  const words = subject?.split(' ').filter((word) => !has('as_of_now', word));
  return words && keyWords(words.join(' ')).filter((word) => word !== NEGATION);
}

const isWithin = (some: string[], all: string[]): boolean => some.every((word) => all.includes(word));

/** Whether their words and their nearness show, with no model, that two facts give one thing a value each. */
export function areRivals(one: string, other: string, nearness: number): boolean {
  const attribute = attributeOf(one);
  if (attribute && attribute === attributeOf(other)) return true;
  const [first, second] = [subjectWords(one), subjectWords(other)];
  if (first && second) {
    // Two names have little in common as meanings.
    const areNames = [one, other].every((text) => /^[\p{Lu}\p{N}]/u.test(splitValue(text)?.value ?? ''));
    return isWithin(first, second) && isWithin(second, first) && (areNames || nearness >= NEARNESS.sameSubject);
  }
  const subject = first ?? second ?? [];
  if (subject.length > 0) {
    const least = subject.length > 1 ? NEARNESS.mentioned : NEARNESS.unsplit;
    return isWithin(subject, keyWords(first ? other : one)) && nearness >= least;
  }
  const opening = (text: string): string => plain(text).split(' ', 2).join(' ');
  const isOfOne = opening(one) === opening(other) || [one, other].every((text) => opensWith('speaker', text));
  return isOfOne && nearness >= NEARNESS.unsplit;
}

/** Whether they are plainly about two things, as "my locker code" and "my alarm code" are. */
export function areUnrelated(one: string, other: string, nearness: number): boolean {
  if (nearness < NEARNESS.least) return true;
  // "I live in Leeds" may be overturned by a fact with any subject.
  if ([one, other].some((text) => opensWith('speaker', text))) return false;
  const [first, second] = [subjectWords(one), subjectWords(other)];
  return Boolean(first && second && !isWithin(first, second) && !isWithin(second, first));
}
