import type { ListenMode } from '#protocol/index';
import { detectLanguage } from './detect.ts';
import { languageFile, languages } from './files.ts';
import { formatList } from './formats.ts';
import { common, defineGrammar, pattern, readUtterance, says } from './matcher/index.ts';
import { repliesIn } from './replies.ts';
import { wordsOf } from './words.ts';

const FOLDER = 'language/voice';

/** What a live session says by itself. */
export const sayInSession = repliesIn(FOLDER);

/** The utterances that control a conversation, and are no request. */
export const phrases = defineGrammar({
  source: FOLDER,
  slots: { hum: pattern(/(?:m+|h|m*h+m+|u+h*m+|u+h+|a+h+a?|o+h+|hum)(?= )/y, String) },
  build: { mode_request: ({ value }: { value: ListenMode }, { language }) => ({ mode: value, language }) },
});

/** With no courtesy around it, which would make it a request. */
const isJust = (rule: string, text: string): boolean =>
  languages().some((language) => phrases.readAll(rule, text, language).length > 0);

export const isStop = (text: string): boolean => says(common, 'stop', text);
export const isBackchannel = (text: string): boolean => isJust('backchannel', text);
export const isObjection = (text: string): boolean => isJust('interruption', text);
export const isDismissal = (text: string): boolean => says(phrases, 'dismissal', text);

/** The mode that a whole utterance asks for, and the language that it asks in. */
export const modeAskedFor = (text: string): { mode: ListenMode; language: string } | undefined =>
  readUtterance<{ mode: ListenMode; language: string }>(phrases, 'mode_request', text)[0];

/** Whether a sentence has some language's "or", as "tea, coffee or water?" does. */
export function offersChoice(sentence: string): boolean {
  const ors = languages().flatMap((language) => wordsOf(formatList(language, ['-', '-'], 'or')));
  return wordsOf(sentence).some((word) => ors.includes(word));
}

/** Whether these words go on with the sentence before them, although Whisper writes a capital after any pause. */
export function carriesOn(later: string, earlier: string): boolean {
  const [first = ''] = later.split(' ', 1);
  return languages().some(
    (language) =>
      phrases.readAll('carrying_on', first, language).length > 0 &&
      detectLanguage(`${earlier} ${later}`, language) === language,
  );
}

/** Whether no sentence of the language ends in this word. Accents count, unlike in the matcher: "à" is not "a". */
export const leavesOpen = (word: string, language: string): boolean =>
  languages().includes(language) && `${languageFile(FOLDER, language).rules?.leaving_open}`.split('|').includes(word);

/** The words of an answer that carry its meaning. */
export function withoutCourtesies(text: string): string {
  const found = phrases.find('aside', text);
  return text.replace(/./gs, (letter, at) => (found.some(({ start, end }) => at >= start && at < end) ? ' ' : letter));
}

export const asksForSilence = (text: string): boolean => isStop(text) && common.find('hush', text).length > 0;

/** "No thanks", "never mind" and the like, with nothing else. */
export const callsOff = (text: string): boolean => says(common, 'calling_off', text);
