export const OPEN = '<think>';
export const CLOSE = '</think>';

/**
 * A whole reply without its reasoning. Some chat templates put the opening tag in the prompt, so everything before a
 * lone closing tag is reasoning too, and so is everything after a tag that is never closed.
 */
export function withoutReasoning(text: string): string {
  const pieces = text.split(CLOSE);
  let kept = '';
  for (const [index, piece] of pieces.entries()) {
    const opened = piece.indexOf(OPEN);
    if (opened >= 0) kept += piece.slice(0, opened);
    else kept = index === pieces.length - 1 ? kept + piece : '';
  }
  return kept.trim();
}
