import { detectLanguage } from '#language/detect';
import { formatList } from '#language/formats';
import { type Candidates, common, type Reading, readSentence, says } from '#language/matcher/index';
import { sayCommon } from '#language/replies';
import { fingerprint } from '../gate/fingerprint.ts';
import { type Command, type CommandContext, call, type Option, type Pending } from '../tools/command.ts';
import { choose } from './choice.ts';
import type { Meaning, ReadingContext, Sentences } from './define.ts';
import { question } from './pending.ts';

/** More readings than this are no question to put to a person. */
const MAX_ASKED_READINGS = 3;

interface Source extends Candidates {
  interpret(reading: Reading, context: ReadingContext): Meaning | Promise<Meaning>;
  describe?: Sentences['describe'];
}

interface Read {
  command: Command;
  rank: number;
  label(): string | undefined;
}

function requestSources(all: Sentences[]): Source[] {
  return all.map(({ grammar, commands, describe }) => ({
    grammar,
    describe,
    section: 'sentences',
    interpret({ name, captures }, context) {
      const command = commands[name];
      if (!command) throw new Error(`There is no command for the sentences "${name}".`);
      return command(captures as never, context);
    },
  }));
}

/** `freeIn` is the language in which the words may be taken as free text, if they may be at all. */
function answerSources(all: Sentences[], pending: Pending, freeIn: string | null): Source[] {
  const { tool, expects, options } = pending;
  const filling = (expects ? all : []).map(
    ({ grammar, answers, describe }): Source => ({
      grammar,
      describe,
      section: 'answers',
      only: expects,
      freeIn,
      interpret: ({ name, captures }, context) =>
        answers?.[name]
          ? answers[name](captures as never, { ...context, pending })
          : call(tool, { ...pending.arguments, ...captures }),
    }),
  );
  const choosing: Source = {
    grammar: common,
    section: 'answers',
    only: 'choice',
    interpret({ captures }, { language }) {
      const command = choose(captures, pending, language);
      // "The second one" is a place, even if a label has the word "second".
      return command && { ...command, rank: captures.words ? -1 : 0 };
    },
  };
  return options ? [...filling, choosing] : filling;
}

const callingOff = ({ tool }: Pending): Source => ({
  grammar: common,
  section: 'answers',
  only: 'called_off',
  interpret: (_, { language }) => ({ tool, question: sayCommon(language, 'left_alone') }),
});

/** Free text fits nearly any words, so those that do something else, in any language, are kept from it. */
const mayBeFreeText = (request: string, language: string): boolean =>
  !/[?¿]/.test(request) && detectLanguage(request, language) === language && !says(common, 'not_an_answer', request);

/** The different commands of the highest rank. */
function contenders(reads: Read[]): Read[] {
  const top = Math.max(...reads.map(({ rank }) => rank));
  const best = reads.filter(({ rank }) => rank === top);
  return [...new Map(best.map((read) => [fingerprint('', { ...read.command, task: '' }), read])).values()];
}

function askBetween(reads: Read[], language: string): Command | undefined {
  const options = reads.flatMap(({ command, label }): Option[] => {
    const text = label();
    return text && 'calls' in command ? [{ label: text, calls: command.calls }] : [];
  });
  const labels = [...new Set(options.map(({ label }) => label))];
  const tool = options[0]?.calls[0]?.tool;
  if (!tool || labels.length < reads.length || reads.length > MAX_ASKED_READINGS) return undefined;
  const text = sayCommon(language, 'which_reading', { options: formatList(language, labels, 'or') });
  return question(text, { tool, arguments: {}, options, all: [] });
}

export interface Reader {
  sentences: Sentences[];
  /** Whether some task can run a command. */
  allows(command: Command): boolean;
}

/** Undefined if the request has no reading. It has no `command` if there are several that Sayso cannot ask between. */
type Result = { command?: Command; rank: number } | undefined;

async function readWith(
  sources: Source[],
  request: string,
  { allows, ...given }: CommandContext & Pick<Reader, 'allows'>,
): Promise<Result> {
  for (const readings of await readSentence(request, sources, { language: given.language, context: given })) {
    const reads: Read[] = [];
    let { language } = given;
    for (const reading of readings) {
      language = reading.language;
      const context = { ...given, language, request, free: reading.free };
      const meaning = await reading.from.interpret(reading, context);
      if (!meaning || !allows(meaning)) continue;
      const { rank = 0, ...command } = meaning;
      function label(): string | undefined {
        const parts = 'calls' in command ? command.calls.map((one) => reading.from.describe?.(one, context)) : [];
        return parts.every((part) => part !== undefined) ? formatList(language, parts) : undefined;
      }
      reads.push({ command, rank, label });
    }
    const [first, ...others] = contenders(reads);
    if (!first) continue;
    const command = others.length > 0 ? askBetween([first, ...others], language) : first.command;
    return { command: command && { ...command, language }, rank: first.rank };
  }
  return undefined;
}

/** Reads a request as the answer to what is pending, and failing that as a request of its own. */
export async function readRequest(
  { sentences, allows }: Reader,
  request: string,
  context: CommandContext,
): Promise<Result> {
  const read = (sources: Source[]): Promise<Result> => readWith(sources, request, { ...context, allows });
  const { language, previous: { pending } = {} } = context;
  const own = await read(requestSources(sentences));
  if (!pending) return own;
  // A choice has its own no, since "cancel it" may be what it offers. "Stop" is first for whatever rings.
  const calledOff = pending.options || (own && own.rank > 0) ? undefined : await read([callingOff(pending)]);
  const freeIn = !own && mayBeFreeText(request, language) ? language : null;
  return calledOff ?? (await read(answerSources(sentences, pending, freeIn))) ?? own;
}
