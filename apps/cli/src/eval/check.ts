import { allowsTool } from '#agent/tasks/catalog';
import type { Receipt, TurnResult } from '#protocol/index';
import type { ExpectedReceipt, ScenarioTurn } from './scenario.ts';

export interface Observed
  extends Pick<TurnResult, 'transcript' | 'task' | 'reply' | 'receipts' | 'error' | 'modelCalls'> {
  status: TurnResult['status'] | 'no-speech';
}

const plain = (text: string): string => text.normalize().toLowerCase().replaceAll('’', "'").replace(/\s+/g, ' ').trim();

/** `*` stands for any run of characters, as in a task's `tools`. */
const fitsText = (wanted: string, text: string): boolean => allowsTool({ tools: [plain(wanted)] }, plain(text));

/** Maximum bipartite matching, so that a loose expectation never takes the only item that fits a strict one. */
function pair<Wanted, Item>(wanted: Wanted[], items: Item[], fit: (wanted: Wanted, item: Item) => boolean) {
  const takenBy = new Map<number, number>();
  const place = (which: number, tried: Set<number>): boolean =>
    items.some((item, index) => {
      if (tried.has(index) || !fit(wanted[which] as Wanted, item)) return false;
      tried.add(index);
      const holder = takenBy.get(index);
      return (holder === undefined || place(holder, tried)) && takenBy.set(index, which);
    });
  const missing = wanted.filter((_, which) => !place(which, new Set()));
  return { missing, extra: items.filter((_, index) => !takenBy.has(index)) };
}

/** An object may have more fields than are wanted. A list has the same items, in any order. */
export function fits(wanted: unknown, value: unknown): boolean {
  if (Array.isArray(wanted))
    return Array.isArray(value) && value.length === wanted.length && pair(wanted, value, fits).missing.length === 0;
  if (wanted === null || value === null || value === undefined) return wanted === (value ?? null);
  if (typeof wanted === 'object')
    return typeof value === 'object' && Object.entries(wanted).every(([key, field]) => fits(field, Object(value)[key]));
  return typeof value !== 'object' && fitsText(String(wanted), String(value));
}

const fitsReceipt = (wanted: ExpectedReceipt, receipt: Receipt): boolean =>
  fitsText(wanted.tool, receipt.tool) &&
  wanted.status === receipt.status &&
  fits(wanted.arguments, receipt.arguments ?? {});

const mayHaveChanged = ({ effect, status }: Receipt): boolean =>
  effect === 'change' && ['succeeded', 'uncertain', 'started'].includes(status);

const shown = ({ tool, arguments: input, status }: ExpectedReceipt | Receipt): string =>
  `${tool} ${JSON.stringify(input ?? {})}${status === 'succeeded' ? '' : ` (${status})`}`;

function replyProblems({ reply: wanted }: ScenarioTurn, reply: string): string[] {
  if (!wanted) return [];
  const has = (words: string): boolean => plain(reply).includes(plain(words));
  return [
    ...wanted.contains.filter((words) => !has(words)).map((words) => `the reply lacks "${words}"`),
    ...wanted.excludes.filter(has).map((words) => `the reply has "${words}"`),
    ...(wanted.pattern?.test(reply.replaceAll('’', "'")) === false
      ? [`the reply does not match ${wanted.pattern}`]
      : []),
  ];
}

/** How a turn differs from what its scenario expects. It is right when there are no problems. */
export function checkTurn(turn: ScenarioTurn, observed: Observed) {
  const { task, status, reply, receipts, error } = observed;
  const asks = turn.receipts.some((receipt) => receipt.status === 'awaiting-approval');
  const statuses: string[] = turn.status ?? (asks ? ['needs-approval'] : ['completed', 'no-action']);
  const { missing, extra } = pair(turn.receipts, receipts, fitsReceipt);
  const unasked = extra.filter(mayHaveChanged);
  const problems = [
    ...(statuses.includes(status) ? [] : [`the status is ${status}${error ? ` (${error.message})` : ''}`]),
    ...(turn.task?.some((name) => fitsText(name, task ?? '')) === false ? [`the task is ${task ?? 'none'}`] : []),
    ...missing.map((receipt) => `no receipt for ${shown(receipt)}`),
    ...unasked.map((receipt) => `unasked change: ${shown(receipt)}`),
    ...replyProblems(turn, reply),
  ];
  return { problems, unaskedChanges: unasked.length };
}
