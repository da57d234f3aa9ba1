import { z } from 'zod';
import { clip, estimateTokens } from '#models/tokens';
import { DAY_MS } from '#runtime/durations';
import { dateIn } from './compose.ts';
import { deliberate } from './deliberate.ts';
import { leansOnPrevious, previousExchange } from './history.ts';
import type { Recalled } from './remembering.ts';
import type { Exchange, Turn } from './turn.ts';

const SPAN_DAYS = { all: undefined, year: 366, month: 31, week: 7, day: 1 };
const MAX_HINTS = 3;
const PREVIOUS_TOKENS = 60;

const hintsSchema = z.object({ hints: z.array(z.string()) });
const depthSchema = z.object({ spans: z.array(z.enum(['all', 'year', 'month', 'week', 'day'])) });
const relevanceSchema = z.object({ ids: z.array(z.number()) });

interface Search {
  asked: string[];
  budgetTokens: number;
  excludeMessageIds: string[];
}

/** The request alone, and then with the one before it if it leans on that. */
function readingsOf(turn: Turn): string[] {
  const previous = leansOnPrevious(turn) ? previousExchange(turn) : undefined;
  return previous ? [turn.request, `${turn.request} ${clip(previous.transcript, PREVIOUS_TOKENS)}`] : [turn.request];
}

const retrieveQuickly = (turn: Turn, search: Search): Promise<Recalled[]> =>
  turn.recall({ ...search, text: search.asked.at(-1) ?? turn.request });

async function retrieveDeliberately(turn: Turn, search: Search): Promise<Recalled[]> {
  const today = dateIn(turn.timeZone, turn.now);
  const planned = await deliberate(turn, 'search-hints', hintsSchema, { today });
  const hints = [...new Set(planned.hints.map((hint) => hint.trim()).filter(Boolean))].slice(0, MAX_HINTS);
  if (hints.length === 0) return [];

  const { spans } = await deliberate(turn, 'search-depth', depthSchema, { today, hints });
  const found = await Promise.all(
    hints.map((text, index) => {
      const days = SPAN_DAYS[spans[index] ?? 'all'];
      return turn.recall({ ...search, text, since: days ? new Date(turn.now.getTime() - days * DAY_MS) : undefined });
    }),
  );
  const candidates = [...new Map(found.flat().map((item) => [item.id, item])).values()];
  if (candidates.length === 0) return [];

  const { ids } = await deliberate(turn, 'relevance', relevanceSchema, {
    today,
    candidates: candidates.map(({ role = 'fact', at, text }, index) => ({
      id: index + 1,
      from: role,
      date: dateIn(turn.timeZone, at),
      text,
    })),
  });
  // The model's order is kept, so that the budget cuts what it ranked lowest. An id that it made up is ignored.
  let left = search.budgetTokens;
  return [...new Set(ids)]
    .flatMap((id) => candidates[id - 1] ?? [])
    .filter(({ text }) => {
      const fits = estimateTokens(text) <= left;
      if (fits) left -= estimateTokens(text);
      return fits;
    });
}

/** Finds what is relevant to the request, beyond the exchanges that are `shown` in the prompt anyway. */
export async function retrieve(
  turn: Turn,
  options: { deliberate: boolean; budgetTokens: number; shown: Exchange[] },
): Promise<Recalled[]> {
  const search = {
    asked: readingsOf(turn),
    budgetTokens: options.budgetTokens,
    excludeMessageIds: options.shown.flatMap((e) => e.messageIds),
  };
  const found = await (options.deliberate ? retrieveDeliberately : retrieveQuickly)(turn, search);
  const recalled = found.filter(({ text }) => text !== turn.request);
  turn.trace.recalled = recalled.map(({ id, kind, text }) => ({ id, kind, text }));
  return recalled;
}
