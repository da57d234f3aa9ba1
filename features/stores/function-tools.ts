import type { Sentences, Tool, ToolOutput } from '#agent/index';
import { toolPrefix } from './application.ts';
import { inputOf } from './definition.ts';
import { asRefusal, CALL } from './limits.ts';
import { phraseSentences } from './phrases.ts';
import type { Member } from './records.ts';
import type { Stores } from './stores.ts';

const MAX_SAID_CHARACTERS = 2000;
const MAX_READ_CHARACTERS = 300;
/** Longer than two calls' own limits, so that a call fails with a known outcome even after waiting for another. */
const TIMEOUT_MS = 2 * CALL.totalMs + 5000;

function inWords(value: unknown): string {
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  if (Array.isArray(value)) return value.map(inWords).join(', ');
  return Object.entries(value)
    .map(([key, inner]) => `${key}: ${inWords(inner) || 'none'}`)
    .join(', ');
}

/** A phrase reaches a query with no model to word the answer. */
function readOut(result: unknown): string {
  const words = inWords(result).trim() || 'Nothing';
  return words.length > MAX_READ_CHARACTERS ? `${words.slice(0, MAX_READ_CHARACTERS).toWellFormed()}…` : `${words}.`;
}

/** A string, or an object's `say`, is for the user. The rest is for a model. */
function outputOf(result: unknown, effect: Tool['effect']): ToolOutput {
  const isObject = typeof result === 'object' && result !== null && !Array.isArray(result);
  const { say, ...rest }: Record<string, unknown> = isObject ? { ...result } : { say: result };
  if (typeof say !== 'string' || !say.trim() || say.length > MAX_SAID_CHARACTERS) {
    return { say: effect === 'read' ? readOut(result) : 'Done.', data: result ?? undefined, outside: true };
  }
  return { say, data: Object.keys(rest).length > 0 ? rest : undefined, outside: true };
}

function toolsOf(stores: Stores, { name: store, program }: Member): Tool[] {
  const sendsOut = Boolean(program.grants.fetch?.length || program.grants.submit);
  return program.functions
    .filter(({ tool }) => tool)
    .map((described): Tool => {
      const { name, description, effect, confirm } = described;
      return {
        kind: 'external',
        name: toolPrefix(store) + name,
        description,
        input: inputOf(described),
        effect,
        approval: confirm ? 'always' : sendsOut ? 'after-outside-text' : undefined,
        undoable: !sendsOut && !program.grants.sessions && !program.grants.turns,
        timeoutMs: TIMEOUT_MS,
        paged: true,
        async run(input, { conversationId, timeZone, signal, commit }) {
          const call = stores.call({ store, name, input, effect, conversationId, timeZone, signal, commit });
          return outputOf(await call.catch(asRefusal), effect);
        },
      };
    });
}

/** The live Stores' functions, as they are at each call. */
export function functionTools(stores: Stores): () => Tool[] {
  const made = new WeakMap<Member, Tool[]>();
  return () =>
    stores.roster.members().flatMap((member) => {
      const tools = made.get(member) ?? toolsOf(stores, member);
      made.set(member, tools);
      return tools;
    });
}

/** The phrases of the Stores that are live at each moment. A request that two of them fit equally goes to a model. */
export function phraseCommands(stores: Stores): Sentences {
  let made: { programs: Member['program'][]; sentences: Sentences } | undefined;
  function current(): Sentences {
    const members = stores.roster.members();
    const programs = members.map(({ program }) => program);
    if (made?.programs.length === programs.length && made.programs.every((one, index) => one === programs[index])) {
      return made.sentences;
    }
    const functions = members.flatMap(({ name, program }) =>
      program.functions.filter(({ tool }) => tool).map((one) => [toolPrefix(name) + one.name, one] as const),
    );
    made = { programs, sentences: phraseSentences(new Map(functions)) };
    return made.sentences;
  }
  return {
    get grammar() {
      return current().grammar;
    },
    get commands() {
      return current().commands;
    },
  };
}
