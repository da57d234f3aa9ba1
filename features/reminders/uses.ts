import { ownerOf } from '#agent/gate/owned-tools';
import { DEFAULT_LANGUAGE, languageFile } from '#language/files';
import { formatList } from '#language/formats';
import { nameInWords } from '#language/words';
import { FOLDER, say } from './replies.ts';

/** What these tools let a routine do, as infinitives: "list events through calendar and read your lists". */
export function describeUses(tools: string[], language: string): string {
  const { replies = {} } = languageFile(FOLDER, DEFAULT_LANGUAGE);
  const uses = tools.map((tool) => {
    const owner = ownerOf(tool);
    const action = nameInWords(tool.slice(owner?.length));
    if (owner) return say(language, 'use_through', { action, owner: nameInWords(owner) });
    const known = [`use_${tool}`, `use_${tool.split('_')[0]}`].find((key) => key in replies);
    return say(language, known ?? 'use_named', { action });
  });
  return formatList(language, [...new Set(uses)]);
}
