import { oneLine } from '#language/sentence';

export const SHOPPING = 'shopping';
export const TO_DO = 'to-do';

/** The stored name of a list: "My Grocery List" is "shopping", and "the list" has none. */
export function listName(text: string | null | undefined): string | undefined {
  const name = oneLine((text ?? '').replaceAll('_', ' '))
    .toLowerCase()
    .replace(/^(?:the|my|our) /, '')
    .replace(/^list (?:of|for) |(?:^| )list$/, '');
  if (/^(?:grocery|groceries|grocery shopping|things to buy)$/.test(name)) return SHOPPING;
  if (/^(?:(?:things )?to[ -]?do(?:'?s)?|tasks?)$/.test(name)) return TO_DO;
  return name || undefined;
}

/** Equal for spellings of one thing: "The Tomatoes" and "tomato". Not a word itself. */
export function itemKey(text: string): string {
  return text
    .toLowerCase()
    .replace(/^(?:an?|the|some|more) /, '')
    .replace(/ & /g, ' and ')
    .replaceAll('-', ' ')
    .replace(/[.!]$/, '')
    .replace(/(?<=[a-z]{2})(?:ies|ie|y)\b/g, 'i')
    .replace(/(?<=o|ch|sh|x|ss)es?\b|(?<=[a-z][a-rt-z])s\b/g, '');
}
