import type { ExternalTool } from '#agent/index';
import { listed } from '#language/sentence';
import { refuse } from '#protocol/index';
import type { Connection } from './connection.ts';
import type { Entry } from './entry.ts';
import { inputOf } from './input.ts';
import { nameInWords, toolNames } from './names.ts';
import { resultText } from './result.ts';
import type { Definition } from './session.ts';

const MAX_DESCRIPTION_CHARACTERS = 1024;
const MAX_ERROR_CHARACTERS = 1000;
/** A longer answer is for a model to put into words. */
const MAX_SAID_CHARACTERS = 200;

export interface McpTool extends ExternalTool<Record<string, unknown>> {
  /** Its own name as plain words. */
  words: string;
  markedReadOnly: boolean;
}

/** A server's tools, as the gate takes them. */
export function serverTools(options: {
  server: string;
  definitions: Definition[];
  entry: Pick<Entry, 'trustReadOnly' | 'timeoutSeconds'>;
  connection: Pick<Connection, 'call' | 'hide'>;
}): McpTool[] {
  const { server, definitions, entry, connection } = options;
  const names = toolNames(
    server,
    definitions.map(({ name }) => name),
  );
  return definitions.map(({ name: own, title, description, inputSchema, annotations }, i): McpTool => {
    const name = names[i] as string;
    const words = nameInWords(name.slice(name.indexOf('__')));
    const markedReadOnly = annotations?.readOnlyHint === true;
    const asRead = markedReadOnly && entry.trustReadOnly;
    return {
      kind: 'external',
      paged: 'always',
      name,
      words,
      markedReadOnly,
      description: (description?.trim() || title || words).slice(0, MAX_DESCRIPTION_CHARACTERS).toWellFormed(),
      input: inputOf(inputSchema),
      effect: asRead ? 'read' : 'change',
      approval: asRead ? 'after-outside-text' : 'always',
      timeoutMs: entry.timeoutSeconds * 1000,
      describe(input) {
        const given = Object.entries(input).map(([key, value]) => `${nameInWords(key)} ${JSON.stringify(value)}`);
        return `run ${words} on ${server}${given.length > 0 ? `, with ${listed(given)}` : ''}`;
      },
      async run(input, { signal }) {
        const result = await connection.call({ name: own, input, asRead, signal });
        const text = connection.hide(resultText(result));
        if (result.isError) {
          refuse(`${server} reported an error: "${text.slice(0, MAX_ERROR_CHARACTERS)}"`);
        }
        if (!text) return { say: `${server} ran ${words}.`, outside: true };
        if (text.length <= MAX_SAID_CHARACTERS) return { say: `${server} answered: ${text}`, outside: true };
        return { say: `${server} ran ${words}, and answered at length.`, data: { text }, outside: true };
      },
    };
  });
}
