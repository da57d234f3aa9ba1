import { randomInt, randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '#client/client';
import type { TurnResult } from '#protocol/turn';
import { packagePath } from '#runtime/package-path';
import { type ScriptedReply, type ScriptedRequest, startScriptedModel } from '#test/scripted-model';
import type { Yard } from './hosts.ts';

const ITEMS_PER_LIST = 400;
const TASK =
  '---\ndescription: Handle a parcel\ntools: ["notes__add", "list_add"]\n---\nNote the parcel, then list it.';
const NOTE_TOOL = {
  name: 'add',
  description: 'Saves a note.',
  inputSchema: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
};
export const PASSING_VERDICT = JSON.stringify({ claimsBacked: true, taskDone: true, requestDone: true, undone: '' });

/** A request whose effects can be counted: an item on a built-in list and, unless it is direct, a note on an MCP server. */
export interface Errand {
  number: number;
  turnId: string;
  direct: boolean;
  acknowledged?: boolean;
  result?: TurnResult;
}

/** A conversation and its errands, in the order that they were sent. */
export interface Lane {
  conversationId?: string;
  errands: Errand[];
}

export interface Errands {
  /** A home with the task and the MCP server, and the settings of its host. */
  home(databaseUrl?: string): { dir: string; env: NodeJS.ProcessEnv };
  /** Sends again what was not acknowledged, and waits for what is unfinished. */
  finish(client: Client, lane: Lane, signal?: AbortSignal): Promise<void>;
  /** Finishes the lane, then sends one or two more and finishes those. */
  advance(client: Client, lane: Lane, signal?: AbortSignal): Promise<void>;
  /** The text of every call that the MCP server has had. */
  notes(): string[];
}

/** The parser of direct commands takes no digits in a name. */
const spelled = (number: number): string => `${number}`.replace(/\d/g, (digit) => `${'bdfgvlmzpr'[Number(digit)]}u`);
export const itemOf = (number: number): string => `parcel ${spelled(number)}`;
const listOf = (number: number): string => `depot ${spelled(Math.floor(number / ITEMS_PER_LIST))}`;
export const unfinished = ({ errands }: Lane): Errand[] => errands.filter(({ result }) => !result);

/** After a crash it starts again from its first call, as a careless model would. Only the gate keeps that from repeating. */
function nextStep({ system, lastUser, toolResults, tools }: ScriptedRequest): ScriptedReply {
  if (system.startsWith('You check an assistant')) return PASSING_VERDICT;
  if (!tools.includes('notes__add')) return 'Here is the answer, in one short sentence.';
  const number = Number([...lastUser.matchAll(/Handle parcel (\d+)/g)].at(-1)?.[1]);
  const call = [
    { name: 'notes__add', arguments: { text: itemOf(number) } },
    { name: 'list_add', arguments: { items: [itemOf(number)], list: listOf(number) } },
  ][toolResults.length];
  return call ? { toolCalls: [call] } : 'That parcel is handled.';
}

/** `thinkMs` is the most that the scripted model takes over a step. */
export async function startErrands(yard: Yard, { thinkMs }: { thinkMs: number }): Promise<Errands> {
  const model = await startScriptedModel((request) => {
    model.requests.length = 0;
    return sleep(randomInt(thinkMs), nextStep(request));
  });
  yard.defer(model.close);
  const notebook = yard.folder();
  writeFileSync(join(notebook, 'tools.json'), JSON.stringify([NOTE_TOOL]));
  let made = 0;

  async function finish(client: Client, lane: Lane, signal?: AbortSignal): Promise<void> {
    lane.conversationId ??= (await client.call('conversation.open', { new: true }, signal)).conversationId;
    const { conversationId } = lane;
    for (const errand of unfinished(lane).filter(({ acknowledged }) => !acknowledged)) {
      const { number, turnId, direct } = errand;
      const request = direct
        ? { text: `add ${itemOf(number)} to my ${listOf(number)} list` }
        : { text: `Handle parcel ${number}`, task: 'parcel', allow: ['notes__add', 'list_add'] };
      await client.call('turn.submit', { turnId, conversationId, ...request }, signal);
      errand.acknowledged = true;
    }
    for (const errand of unfinished(lane))
      errand.result = await client.call('turn.wait', { turnId: errand.turnId }, signal);
  }

  return {
    home(databaseUrl) {
      const dir = yard.folder();
      const notes = { command: process.execPath, args: [packagePath('test/fixtures/mcp-server.mjs'), notebook] };
      writeFileSync(join(dir, 'mcp.json'), JSON.stringify({ mcpServers: { notes } }));
      mkdirSync(join(dir, 'tasks'));
      writeFileSync(join(dir, 'tasks/parcel.md'), TASK);
      return { dir, env: { OPENAI_BASE_URL: model.url, SAYSO_DATABASE_URL: databaseUrl } };
    },
    finish,
    async advance(client, lane, signal) {
      await finish(client, lane, signal);
      for (let count = randomInt(1, 3); count > 0; count--)
        lane.errands.push({ number: ++made, turnId: randomUUID(), direct: randomInt(3) === 0 });
      await finish(client, lane, signal);
    },
    notes() {
      const log = join(notebook, 'log');
      const lines = existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : [];
      return lines.flatMap((line) => JSON.parse(line).input?.text ?? []);
    },
  };
}
