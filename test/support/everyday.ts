import { randomUUID } from 'node:crypto';
import { pendingOf } from '#agent/sentences/pending';
import { understanding } from '#agent/sentences/understand';
import type { Command, CommandContext, Pending, PreviousExchange } from '#agent/tools/command';
import type { Scope, ToolOutput } from '#agent/tools/tool';
import { isRefusal } from '#agent/tools/tool';
import type { Db } from '#db/database';
import { everydayCommands, everydayTools } from './everyday-tools.ts';

const understand = understanding(everydayCommands, {
  allows: () => true,
  rulesOf: (tool) => everydayTools.find(({ name }) => name === tool)?.sentence ?? {},
});

/** The command for a request, without its language. */
export async function parseEveryday(request: string, context: Partial<CommandContext>): Promise<Command | undefined> {
  const command = await understand(request, { language: 'en', now: new Date(), timeZone: 'UTC', ...context } as never);
  delete command?.language;
  return command;
}

export interface Speaker {
  /** Calls a tool as a model would. A refusal comes back as its sentence. */
  use(tool: string, input: unknown): Promise<ToolOutput>;
  /** The reply to a request, or undefined when it would go to a model. */
  say(request: string): Promise<string | undefined>;
}

/** A user of the everyday tools, without the gate or the loop. The time is the system's, so tests can fake `Date`. */
export function everydaySpeaker(db: Db, scope: Pick<Scope, 'sessionId' | 'conversationId' | 'timeZone'>): Speaker {
  let previous: PreviousExchange | undefined;
  let pending: Pending | undefined;
  let language = 'en';

  async function use(name: string, input: unknown): Promise<ToolOutput> {
    const tool = everydayTools.find((candidate) => candidate.name === name);
    if (tool?.kind !== 'builtin') throw new Error(`No built-in tool is called ${name}.`);
    const context = { ...scope, turnId: randomUUID(), request: '', now: new Date(), language };
    try {
      const output = await db
        .transaction()
        .execute((trx) => tool.run(tool.input.parse(input), { ...context, db: trx }));
      pending = output.pending;
      return output;
    } catch (error) {
      pending = pendingOf(error);
      if (isRefusal(error)) return { say: error.message };
      throw error;
    }
  }

  async function say(request: string): Promise<string | undefined> {
    const command = await understand(request, { ...scope, db, previous, language, now: new Date() });
    language = command?.language ?? 'en';
    pending = command && 'question' in command ? command.pending : undefined;
    const calls = command && 'calls' in command ? command.calls : [];
    const sentences = command && 'question' in command ? [command.question] : [];
    for (const call of calls) sentences.push((await use(call.tool, call.arguments)).say);
    previous = { request, reply: sentences.join(' '), calls, pending };
    return previous.reply || undefined;
  }

  return { use, say };
}
