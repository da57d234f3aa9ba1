import type { ListenMode } from '#protocol/index';
import { languages } from './files.ts';
import { common, defineGrammar, pattern, readUtterance, says } from './matcher/index.ts';
import { repliesIn } from './replies.ts';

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
