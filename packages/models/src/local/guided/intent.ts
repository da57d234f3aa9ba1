import { EXAMPLES } from './prompts.ts';

/** Words that may name an action without asking for it, which a likelihood cannot tell from those that do. */
const NEGATED =
  /\b(?:do(?:n't| not)|never) (?!forget|let me forget|need the|want the)|\b(?:didn't|did not|no need|shouldn't|without)\b/i;
const QUESTION =
  /^(?:(?:so|and|but|hey|ok|okay),? )*(?:how(?! about)|what|why|when|where|who|which|is|are|was|were|does|did|do (?:i|you|we)|have (?:i|you|we)|has|should|shall|(?:would|will) (?!you))\b/i;
const REPORTED =
  /\b(?:said|says?|saying|told|asked|shout\w*|yell\w*|repeat|translate|spell|pretend|imagine|suppose|if|yesterday|last (?:night|week|time)|used to|ago)\b/i;
/** What follows these is a subject, and may hold any words. */
const SUBJECT = /(?<=\b(?:remember|mind|note|remind me|forget|tell you|know)\b,?) (?:that|to|about)\b.*/i;

const frameOf = (words: string): string => words.replaceAll('’', "'").replace(SUBJECT, '');
const patterns = (sources: Record<string, string>): Map<string, RegExp> =>
  new Map(Object.entries(sources).map(([name, source]) => [name, new RegExp(`\\b(?:${source})\\b`, 'i')]));
const [CUES, TOPICS] = [patterns(EXAMPLES.cues), patterns(EXAMPLES.topics)];

/** The request is for no tool at all. */
export function onlyMentions(words: string): boolean {
  const frame = frameOf(words);
  return (
    NEGATED.test(frame) || /\bhow (?:do|can|would|should) (?:i|you) |\bwhat (?:happens|would happen|if)\b/i.test(frame)
  );
}

/** A tool with a cue makes a change. It needs an order that holds one of the cue's words. */
export function mayCall(tool: string, words: string): boolean {
  const cue = CUES.get(tool);
  const frame = frameOf(words);
  return !cue || (cue.test(words.replaceAll('’', "'")) && !QUESTION.test(frame) && !REPORTED.test(frame));
}

/** Whether a request may be for a task, such as one to hand it to. */
export const mayConcern = (choice: string, words: string): boolean => TOPICS.get(choice)?.test(words) ?? true;

/** What a request needs that no built-in tool gives, if its wording shows it. */
export function beyondBuiltIns(words: string): keyof typeof EXAMPLES.beyond | undefined {
  if (/\b(?:timers?|countdown|alarms?|ringing|lists?|remind\w*|remember)\b/i.test(words)) return undefined;
  return (['actions', 'facts'] as const).find((kind) => new RegExp(EXAMPLES.beyond[kind].about, 'i').test(words));
}
