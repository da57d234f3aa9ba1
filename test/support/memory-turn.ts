import { randomUUID } from 'node:crypto';
import type { LanguageModelV4CallOptions, LanguageModelV4StreamPart } from '@ai-sdk/provider';
import { convertArrayToReadableStream, MockLanguageModelV4 } from 'ai/test';
import type { GateCall } from '#agent/gate/gate';
import { createAllowlist } from '#agent/loop/allowlist';
import { createReply } from '#agent/loop/reply';
import type { Turn } from '#agent/loop/turn';
import type { Tool } from '#agent/tools/tool';
import { explainFailure } from '#models/language/failures';
import { type Task, taskHeaderSchema } from '#protocol/task';
import type { Receipt } from '#protocol/turn';
import { prompt } from '#runtime/prompt';
import { scriptedClaims } from './claims.ts';

/** One step of the model's tool loop: its text, one call or several, or a function that fails or never returns. */
type Step = string | Call | Call[] | (() => Promise<never>);
type Call = { tool: string; input: object; text?: string };

/** The model's steps, and its answers to each deliberate prompt. The last of a list repeats. */
export interface Script {
  execute?: Step[];
  answers?: Record<string, (object | string)[]>;
}

export interface Setting extends Script, Partial<Omit<Turn, 'catalog'>> {
  catalog: Turn['catalog'];
  tools: Tool[];
  contextTokens?: number;
  /** The model is driven as a small one on a server. */
  small?: boolean;
}

export interface MemoryTurn {
  turn: Turn;
  receipts: Receipt[];
  /** What the user was told, in the pieces that were streamed. */
  streamed: string[];
  /** The requests that reached the model. */
  requests: { purpose: string; text: string; tools: string[] }[];
  /** Lets the next call that would ask for approval run. */
  approveOnce(): void;
}

export const PASS = { claimsBacked: true, taskDone: true, requestDone: true, undone: '' };

const USUAL_ANSWERS: NonNullable<Script['answers']> = {
  select: [{ task: 'converse' }],
  'search-hints': [{ hints: [] }],
  compose: [{ input: '' }],
  judge: [PASS],
  resolve: [{ next: 'refine', advice: 'Try harder.' }],
};

const FINISH = {
  finishReason: { unified: 'stop', raw: undefined },
  usage: {
    inputTokens: { total: 1, noCache: 1, cacheRead: 0, cacheWrite: 0 },
    outputTokens: { total: 1, text: 1, reasoning: 0 },
  },
} as const;

export function testTask(name: string, header: object = {}): Task {
  const parsed = taskHeaderSchema.parse({ description: `The ${name} task`, ...header });
  return { ...parsed, name, prompt: `Do the ${name} task.`, instructionTexts: [], digest: name };
}

function partsOf(step: Exclude<Step, () => unknown>): LanguageModelV4StreamPart[] {
  const calls = typeof step === 'string' ? [] : [step].flat();
  const words = (typeof step === 'string' ? step : (calls[0]?.text ?? '')).match(/\s*\S+/g) ?? [];
  const parts: LanguageModelV4StreamPart[] = [
    { type: 'text-start', id: 'text' },
    ...words.map((delta) => ({ type: 'text-delta' as const, id: 'text', delta })),
    { type: 'text-end', id: 'text' },
  ];
  if (typeof step === 'string') return [...parts, { type: 'finish', ...FINISH }];
  return [
    ...parts,
    ...calls.map(({ tool, input }) => ({
      type: 'tool-call' as const,
      toolCallId: randomUUID(),
      toolName: tool,
      input: JSON.stringify(input),
    })),
    { type: 'finish', ...FINISH, finishReason: { unified: 'tool-calls', raw: undefined } },
  ];
}

function scriptedModel({ execute, answers }: Script, requests: MemoryTurn['requests']): MockLanguageModelV4 {
  const all = { ...USUAL_ANSWERS, ...answers };
  function next<Answer>(purpose: string, list: Answer[] | undefined, call: LanguageModelV4CallOptions): Answer {
    const earlier = requests.filter((request) => request.purpose === purpose).length;
    requests.push({ purpose, text: JSON.stringify(call.prompt), tools: call.tools?.map(({ name }) => name) ?? [] });
    const answer = list?.[earlier] ?? list?.at(-1);
    if (answer === undefined) throw new Error(`The script has no answer for ${purpose}.`);
    return answer;
  }
  return new MockLanguageModelV4({
    async doStream(call) {
      const step = next('execute', execute, call);
      return typeof step === 'function' ? step() : { stream: convertArrayToReadableStream(partsOf(step)) };
    },
    async doGenerate(call) {
      const isAsked = (name: string): boolean => String(call.prompt[0]?.content).startsWith(prompt(name));
      const purpose = Object.keys(all).find(isAsked) ?? 'an unknown prompt';
      const answer = next(purpose, all[purpose], call);
      const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
      return { content: [{ type: 'text', text }], warnings: [], ...FINISH };
    },
  });
}

/** A turn with no host or database. In place of the gate, it checks a call's tool, arguments and need for approval. */
export function memoryTurn({
  tools,
  execute,
  answers,
  contextTokens = 32_000,
  small = false,
  ...given
}: Setting): MemoryTurn {
  const receipts: Receipt[] = [];
  const streamed: string[] = [];
  const requests: MemoryTurn['requests'] = [];
  const call = { model: scriptedModel({ execute, answers }, requests), maxRetries: 0 };
  let isApproved = false;

  async function settle(tool: Tool | undefined, input: unknown): Promise<Pick<Receipt, 'status' | 'say' | 'data'>> {
    if (!tool?.input.safeParse(input).success) return { status: 'refused', say: 'That call is not valid.' };
    if (tool.approval === 'always' && !isApproved) return { status: 'awaiting-approval', say: `Shall I ${tool.name}?` };
    isApproved = false;
    return tool.run(input, {} as never).then(
      (output) => ({ status: 'succeeded', ...output }),
      (error: Error) => ({ status: tool.kind === 'external' ? 'uncertain' : 'failed', say: error.message }),
    );
  }

  const turn: Turn = {
    request: '',
    deliberate: false,
    history: [],
    now: new Date(),
    timeZone: 'UTC',
    language: 'en',
    signal: new AbortController().signal,
    model: async () => ({ name: 'scripted', local: false, small, contextTokens, call, explain: explainFailure }),
    claims: scriptedClaims(),
    recall: async () => [],
    situation: async () => ({ preferences: [], notes: [], backgroundTurns: 0 }),
    lessonsFor: async () => [],
    async openAttempt(task, extraTools) {
      const toolsOf = async (one: Task): Promise<Tool[]> => tools.filter(({ name }) => one.tools.includes(name));
      const allowlist = createAllowlist(task, [...(await toolsOf(task)), ...extraTools]);
      async function call({ tool: name, arguments: input }: GateCall): Promise<Receipt> {
        const tool = allowlist.tools.find((one) => one.name === name);
        const made = { id: randomUUID(), turnId: 'turn', tool: name, arguments: input, at: new Date().toISOString() };
        const receipt = {
          ...made,
          effect: tool?.effect ?? 'change',
          allowedBy: 'task',
          ...(await settle(tool, input)),
        };
        receipts.push(receipt);
        return receipt;
      }
      return { ...allowlist, toolsOf, call, close() {}, async recordStep() {} };
    },
    receipts: async () => [...receipts],
    readOutside() {},
    reply: createReply((delta) => streamed.push(delta)),
    trace: { stages: [], selections: [], recalled: [], prompts: [], verdicts: [], modelCalls: [] },
    elapsedMs: () => 0,
    onStage() {},
    ...given,
  };
  function approveOnce(): void {
    isApproved = true;
  }
  return { turn, receipts, streamed, requests, approveOnce };
}
