import { formatList } from '#language/formats';
import { type Candidates, common, type Reading, readSentence } from '#language/matcher/index';
import { sayCommon } from '#language/replies';
import { fingerprint } from '../gate/fingerprint.ts';
import type { Option, Pending } from '../tools/command.ts';
import { type Command, type CommandContext, call } from '../tools/command.ts';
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

function answerSources(all: Sentences[], pending: Pending): Source[] {
  const { tool, expects, options } = pending;
  const filling = (expects ? all : []).map(
    ({ grammar, answers, describe }): Source => ({
      grammar,
      describe,
      section: 'answers',
      only: expects,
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

/** The different commands of the highest rank. */
function contenders(reads: Read[]): Read[] {
  const top = Math.max(...reads.map(({ rank }) => rank));
  const best = reads.filter(({ rank }) => rank === top);
  return [...new Map(best.map((read) => [fingerprint('', read.command), read])).values()];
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
type Result = { command?: Command } | undefined;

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
    return { command: command && { ...command, language } };
  }
  return undefined;
}

/** Reads a request as the answer to what is pending, and failing that as a request of its own. */
export async function readRequest(
  { sentences, allows }: Reader,
  request: string,
  context: CommandContext,
): Promise<Result> {
  const pending = context.previous?.pending;
  const answered = pending && (await readWith(answerSources(sentences, pending), request, { ...context, allows }));
  return answered ?? readWith(requestSources(sentences), request, { ...context, allows });
}
