/** "a, b and c". */
export function listed(parts: string[], conjunction: 'and' | 'or' = 'and'): string {
  return parts.length < 2 ? parts.join('') : `${parts.slice(0, -1).join(', ')} ${conjunction} ${parts.at(-1)}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "1 day", "3 days". */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Text from a user or a model, on one line. */
export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Outside text on one line of at most `most` characters, with nothing invisible in it. */
export function plain(text: string, most: number): string {
  const line = oneLine(
    text
      .slice(0, most * 8)
      .replace(/\p{Cf}/gu, '')
      .replace(/\p{Cc}/gu, ' '),
  );
  return (line.length > most ? `${line.slice(0, most - 1)}…` : line).toWellFormed();
}

/** A Markdown block that no line of the text can end. */
export function fenced(text: string, tag: string): string {
  const longest = text.match(/`+/g)?.reduce((most, run) => Math.max(most, run.length), 0) ?? 0;
  const fence = '`'.repeat(Math.max(3, longest + 1));
  return `${fence}${tag}\n${text}\n${fence}`;
}
