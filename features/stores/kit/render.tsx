import { renderToStaticMarkup } from 'react-dom/server';
import { type Link, LinkContext } from './link.ts';
import { loadPanel } from './load.ts';
import type { Answer } from './messages.ts';

/**
 * One render with no browser, for the host's test. `answers` is keyed by the JSON of `[name, input]`.
 * Returns the JSON of the markup and of the keys that were missing.
 */
export function render(script: string, answers: Record<string, Answer>): string {
  const wanted = new Set<string>();
  const link: Link = {
    call: () => Promise.resolve({ error: 'A panel cannot call its Store while it renders.' }),
    listen: () => () => {},
    known({ name, input }) {
      const key = `[${JSON.stringify(name)},${input}]`;
      if (!answers[key]) wanted.add(key);
      return answers[key];
    },
  };
  const Panel = loadPanel(script);
  const html = renderToStaticMarkup(
    <LinkContext value={link}>
      <Panel />
    </LinkContext>,
  );
  return JSON.stringify({ html, wanted: [...wanted] });
}
