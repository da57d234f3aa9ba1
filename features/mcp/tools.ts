import type { CallToolResult } from '@ai-sdk/mcp';
import type { ExternalTool } from '#agent/index';
import { nameInWords } from '#language/words';
import { refuse } from '#protocol/index';
import type { Connection } from './connection.ts';
import type { Entry } from './entry.ts';
import { inputOf } from './input.ts';
import { toolNames } from './names.ts';
import { say } from './say.ts';
import type { Definition } from './session.ts';

const MAX_DESCRIPTION_CHARACTERS = 1024;
const MAX_ERROR_CHARACTERS = 1000;
/** A longer answer is for a model to put into words. */
const MAX_SAID_CHARACTERS = 200;
/** Home Assistant starts the name of each action with this, as in `HassTurnOff`. */
const HOME_ASSISTANT = /^hass /;

interface Part {
  type?: string;
  text?: unknown;
  data?: unknown;
  blob?: unknown;
  mimeType?: string;
  uri?: string;
  name?: string;
  resource?: Part;
}

function textOf(part: Part): string {
  const { text, data, blob, mimeType, uri, name } = part.resource ?? part;
  if (typeof text === 'string') return uri ? `${uri}:\n${text}` : text;
  const base64 = data ?? blob;
  const size = typeof base64 === 'string' && `${Math.ceil(Buffer.byteLength(base64, 'base64') / 1000)} kB, not shown`;
  return `[${[part.type, name, uri, mimeType, size].filter(Boolean).join(', ')}]`;
}

/** A result as text. Images, sound and files are named, and left out. */
function resultText({ content, structuredContent, toolResult }: CallToolResult): string {
  const parts: Part[] = Array.isArray(content) ? content : [];
  const structured = parts.some(({ type }) => type === 'text') ? undefined : (structuredContent ?? toolResult);
  return [...parts.map(textOf), JSON.stringify(structured) ?? ''].join('\n').trim();
}

export interface McpTool extends ExternalTool<Record<string, unknown>> {
  /** Its own name as plain words. */
  words: string;
  markedReadOnly: boolean;
}

/** Makes Sayso's tools from a server's definitions. */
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
      hints: {
        owner: server,
        action: words.replace(HOME_ASSISTANT, ''),
        readOnly: annotations?.readOnlyHint,
        destructive: annotations?.destructiveHint,
      },
      async run(input, { signal, language }) {
        const result = await connection.call({ name: own, input, asRead, signal, language });
        const text = connection.hide(resultText(result));
        if (result.isError) {
          refuse(say(language, 'reported', { server, text: text.slice(0, MAX_ERROR_CHARACTERS) }));
        }
        if (!text) return { say: say(language, 'ran', { server, tool: words }), outside: false };
        if (text.length <= MAX_SAID_CHARACTERS)
          return { say: say(language, 'answered', { server, text }), received: text };
        return { say: say(language, 'answered_at_length', { server, tool: words }), data: { text }, received: '' };
      },
    };
  });
}
