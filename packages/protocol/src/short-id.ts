/** How much of an id or a digest is shown. It is also the least of a digest that approves it. */
export const SHORT_ID_CHARACTERS = 8;

export const shortId = (id: string): string => id.slice(0, SHORT_ID_CHARACTERS);
