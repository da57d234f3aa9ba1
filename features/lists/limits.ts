import { refuse } from '#protocol/index';
import { say } from './grammar.ts';

export const MAX_LISTS = 100;
export const MAX_ITEMS = 500;
const MAX_ITEM_CHARS = 200;
const MAX_NAME_CHARS = 60;

export function checkItemLength(text: string, language: string): void {
  if (text.length > MAX_ITEM_CHARS) refuse(say(language, 'item_too_long', { most: MAX_ITEM_CHARS }));
}

export function checkNameLength(name: string, language: string): void {
  if (name.length > MAX_NAME_CHARS) refuse(say(language, 'name_too_long', { most: MAX_NAME_CHARS }));
}
