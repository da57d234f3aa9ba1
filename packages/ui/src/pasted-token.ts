/** A token without the quotes, spaces and invisible marks that a note or a message puts around it. */
export const pastedToken = (pasted: string): string =>
  pasted
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^[\p{Quotation_Mark}`]\s*(.*?)\s*[\p{Quotation_Mark}`]$/u, '$1');
