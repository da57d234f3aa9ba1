import { findAnswered } from '../approvals/answering.ts';
import type { StoredTurn } from '../conversations/results.ts';
import type { TurnAhead } from '../conversations/turns.ts';
import { deviceOfTurn } from '../devices/asking.ts';
import { headStart } from '../loop/head-start.ts';
import { HISTORY_TURNS, leansOnPrevious, previousExchange } from '../loop/history.ts';
import type { Catalog } from '../loop/turn.ts';
import { allowsTool } from '../tasks/catalog.ts';
import type { Command } from '../tools/command.ts';
import type { DraftOptions } from './draft-options.ts';
import { noticeLanguage } from './notice-language.ts';
import type { Parts } from './parts.ts';
import { readHistory } from './records.ts';

type Host = Pick<Parts, 'db' | 'privateTexts' | 'catalogs' | 'features' | 'toolbox'>;

interface Known {
  catalog: Catalog;
  history: StoredTurn[];
  now: Date;
}

const toolsIn = (command: Command): string[] =>
  ('calls' in command ? command.calls : [command]).map(({ tool }) => tool);

/** The tools that the request would call, if no model has a part in it and it may be taken out of turn. */
async function ownTools(host: Host, options: DraftOptions, ahead: TurnAhead[], known: Known): Promise<string[]> {
  const { request, place, spoken, startedAt } = options;
  const words = { text: request.text, spoken, at: new Date(Date.now() - (performance.now() - startedAt)) };
  const { conversationId } = place;
  const answered = await findAnswered(host, { answers: request.answers, words, conversationId, ...known });
  if (answered) {
    const { question, answer } = answered;
    // A turn that has not begun may be an earlier answer to the same question.
    return question.direct && answer !== 'amend' && ahead.length === 1 ? [question.entry.tool] : [];
  }
  const understood = await known.catalog.understand(request.text, previousExchange(known));
  const called = understood ? toolsIn(understood.command) : [];
  const tools = host.toolbox.all().filter(({ name }) => called.includes(name));
  // What has to be approved, such as a change to a folder, is often the result of the request before it.
  const waits = tools.some(
    ({ sentence, approval }) => sentence?.keepsItsPlace || approval === 'always' || approval === 'each-time',
  );
  return waits ? [] : called;
}

/** What an unfinished turn has used or is likely to, and whether it needs a model. Undefined if that cannot be told. */
async function reachOf({ id, options }: TurnAhead, { settings }: DraftOptions, { catalog, history, now }: Known) {
  const turn = history.find(({ turnId }) => turnId === id);
  if (!turn?.transcript) return undefined;
  const before = history.filter(({ seq }) => seq < turn.seq);
  const tools = [...turn.receipts.map(({ tool }) => tool), ...(options.routine?.tools ?? [])];
  if (options.call) return { tools: [options.call.tool], tasks: [], needsModel: false };
  const named = [turn.task, options.task];
  const understood = await catalog.understand(turn.transcript, previousExchange({ history: before, now }));
  if (understood)
    return { tools: [...tools, ...toolsIn(understood.command)], tasks: named, needsModel: options.deliberate === true };
  const asked = { request: turn.transcript, language: noticeLanguage(turn.transcript, settings) };
  const { near } = await headStart({ ...asked, catalog, now, history: leansOnPrevious(asked) ? before : [] });
  return { tools, tasks: [...named, ...near.map(({ name }) => name)], needsModel: true };
}

/**
 * Whether a request may run before the unfinished turns ahead of it. It must need no model while one of them does, and
 * none of them may be about the same kind of thing: a timer passes a story, but a list is not read while a model fills it.
 */
export async function mayPass(host: Host, options: DraftOptions, ahead: TurnAhead[]): Promise<boolean> {
  const { request, place, settings, routine, origin, taken } = options;
  if (routine || origin || taken || request.task || request.deliberate) return false;
  const catalog = host.catalogs.current({ ...place, device: await deviceOfTurn(host.features, options) }, settings);
  const filter = { conversationId: place.conversationId, before: place.head + 1, limit: HISTORY_TURNS + ahead.length };
  const known = { catalog, history: await readHistory(host, filter), now: new Date() };
  const tools = await ownTools(host, options, ahead, known);
  if (tools.length === 0) return false;

  const owners = catalog.tasks.filter(
    (task) => task.executor === 'direct' && tools.some((one) => allowsTool(task, one)),
  );
  const isTheirs = (tool: string): boolean => tools.includes(tool) || owners.some((task) => allowsTool(task, tool));
  let passesModel = false;
  for (const earlier of ahead) {
    const reach = await reachOf(earlier, options, known);
    if (!reach || reach.tools.some(isTheirs)) return false;
    const likely = catalog.tasks.filter(({ name }) => reach.tasks.some((one) => one === name));
    if (likely.some((task) => !task.tools.includes('*') && tools.some((tool) => allowsTool(task, tool)))) return false;
    passesModel ||= reach.needsModel;
  }
  return passesModel;
}
