import { defineGrammar, MAX_MATCHED_CHARACTERS } from '#language/matcher/index';
import { repliesIn, type Say } from '#language/replies';
import type { Turn } from './turn.ts';

const FOLDER = 'language/turn';
const grammar = defineGrammar({ source: FOLDER });

export const sayOfTurn: Say = repliesIn(FOLDER);

/** Whether the start of a request has a word of this kind. */
export const hasWord = (
  { request, language }: Pick<Turn, 'request' | 'language'>,
  kind: 'pointing_back' | 'about_time',
): boolean => grammar.find(kind, request.slice(0, MAX_MATCHED_CHARACTERS), language).length > 0;
