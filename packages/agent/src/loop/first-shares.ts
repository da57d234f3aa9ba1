import { estimateTokens } from '#models/tokens';
import type { Task } from '#protocol/index';
import type { HeadStart } from './head-start.ts';
import { tokensOfTools } from './room.ts';
import { sharingTools } from './sharing.ts';
import type { Share } from './turn.ts';

/** What the tasks that are chosen for one request may take. */
const MAX_GUESSED_TOKENS = 6000;
/** The most that is offered when nothing is chosen. Some providers take no more than 128 tools. */
const EVERYTHING = { tasks: 40, tools: 100, tokens: 16_000 };
/** Only a task with no more tools than this is offered without a sign that the request needs it. */
const MAX_STANDING_TOOLS = 32;

const sizeOf = ({ task, tools }: Share): number =>
  estimateTokens(task.prompt + task.instructionTexts.join()) + tokensOfTools(tools);

const holds = (shares: Share[], task: Task): boolean => shares.some((share) => share.task === task);

/** Those that must stay, and then each of the others that there is room for. */
export function fitting(kept: Share[], others: Share[], tokens: number): Share[] {
  let left = kept.reduce((rest, share) => rest - sizeOf(share), tokens);
  const shares = [...kept];
  for (const share of others) {
    if (holds(shares, share.task)) continue;
    const size = sizeOf(share);
    if (size > left) continue;
    left -= size;
    shares.push(share);
  }
  return shares;
}

/** A server's examples come from its tools' descriptions, which are far from how people talk, so a low score says little. */
const isServed = ({ tools }: Task): boolean => tools.some((pattern) => pattern.includes('__'));

interface Choice {
  tasks: Task[];
  start: HeadStart;
  /** The shares that the attempt holds in any case. */
  kept: Share[];
  /** The tokens that the tasks' prompts and tools may take. */
  room: number;
  /** With `whole`, a share has all of its task's tools, and not only those that matter to the request. */
  sharesOf(tasks: Task[], whole?: true): Promise<Share[]>;
}

/**
 * The tasks that an attempt starts with. A server reads a prompt that it has seen far sooner than a new one, and weak
 * guesses differ for every request. So an unclear request gets every task if they all fit, and otherwise gets the
 * guesses only when one of them is likely.
 */
export async function firstShares({ tasks, start, kept, room, sharesOf }: Choice): Promise<Share[]> {
  const { near, likely, isSure } = start;
  if (isSure && likely.length === 0) return kept;
  const sharing = sharingTools(tasks);
  const mayAllFit = !isSure && sharing.length <= EVERYTHING.tasks && room > MAX_GUESSED_TOKENS;
  const whole = await sharesOf(mayAllFit ? sharing : sharing.filter(isServed), true);
  const standing = whole.filter(({ tools }) => tools.length <= MAX_STANDING_TOOLS);

  const guessedRoom = Math.min(room, MAX_GUESSED_TOKENS);
  if (mayAllFit) {
    const all = [...kept, ...standing.filter(({ task }) => !holds(kept, task))];
    const tokens = all.reduce((total, share) => total + sizeOf(share), 0);
    const tools = new Set(all.flatMap((share) => share.tools.map(({ name }) => name))).size;
    if (tokens <= Math.min(room, EVERYTHING.tokens) && tools <= EVERYTHING.tools) {
      const large = await sharesOf(likely.filter((task) => !holds(all, task)));
      return [...all, ...fitting([], large, Math.min(room - tokens, guessedRoom))];
    }
  }

  const servers = standing.filter(({ task }) => isServed(task));
  if (likely.length === 0) return fitting(kept, servers, guessedRoom);
  const guessed = await sharesOf([...new Set([...likely, ...near])].filter((task) => !holds(servers, task)));
  const first = [...guessed, ...servers].filter(({ task }) => likely.includes(task));
  return fitting(kept, [...first, ...servers, ...guessed], guessedRoom);
}
