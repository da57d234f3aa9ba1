import { type CommandParser, call } from '#agent/index';
import type { Library } from './library.ts';
import { ANSWER_TOOL } from './wording.ts';

const KINDS =
  'lease|contract|agreement|policy|insurance|warranty|manual|handbook|guide|report|invoice|statement|document|doc|pdf|spreadsheet|slide|presentation|readme|spec|thesis|file|folder|codebase';
const DOCUMENT = `(?:my|our|the) (?:\\S+ ){0,3}(?:${KINDS})s?\\b`;
const NAMES_A_DOCUMENT = new RegExp(
  `^\\W*(?:(?:what )?do(?:es)? ${DOCUMENT} (?:say|mention|allow|permit|cover|require)|according to ${DOCUMENT}|(?:search|look (?:in|through)) ${DOCUMENT} for)\\b`,
  'i',
);
const FOLLOWS_UP = /^\W*(and )?(what|how) about\b|^\W*and\b.*\?\s*$/i;
const ASKS = /[?？]\s*$|^\W*(what|when|where|which|who|whose|why|how|summari[sz]e|sum up|does|is|are)\b/i;
/** "Can you turn the light on?" is a request for something else, and "how are you?" is small talk. */
const ADDRESSES_SAYSO =
  /^\W*((can|could|would|will) you (?!tell|find|say|summari|sum up|quote)|(how|who|what) are you\b)/i;
/** A web address, or a second request that is no question. */
const SAYS_MORE =
  /\bhttps?:\/\/|\w[,;.?]? (and|then|also) (please )?(remind|remember|set|start|add|put|send|text|email|call|turn|make|save|write)\b/i;

/** Takes a question that names a document, a follow-up to an answer, and any question to a dropped file. */
export function answerCommand({ dropped, hasFolders }: Library): CommandParser {
  return async (request, { previous, conversationId }) => {
    const isAboutFiles =
      (previous?.calls.at(-1)?.tool === ANSWER_TOOL && FOLLOWS_UP.test(request)) ||
      (NAMES_A_DOCUMENT.test(request) && (await hasFolders())) ||
      (ASKS.test(request) && !ADDRESSES_SAYSO.test(request) && conversationId && (await dropped.of(conversationId)));
    if (!isAboutFiles || SAYS_MORE.test(request)) return undefined;
    return call(ANSWER_TOOL, { request });
  };
}
