/** Marks English that the panel translates, where the language is not known yet. Whatever shows it passes it to `t`. */
export const phrase = (english: string): string => english;
