import { createEvents } from '#agent/events';
import { icsOf } from '#test/radicale';
import { type BenchContext, percentOf } from '../../../bench/figure.ts';
import { readRows } from '../../../bench/routing/trials.ts';
import { isUnread } from '../../../bench/sentences/rows.ts';
import { withStage } from '../../../bench/sentences/stage.ts';
import { calendarSentences } from '../commands.ts';
import { connect } from '../connect.ts';
import { createCopies } from '../copy/copies.ts';
import { serve } from '../test/setting.ts';

/** SLURP files reminders under the calendar too. */
const FITTING: Record<string, RegExp> = {
  calendar_query: /^(calendar_(read|free)|reminder_list)/,
  calendar_set: /^(calendar_(add|move)|reminder_set|routine_|timer_start)/,
  calendar_remove: /^(calendar|reminder)_cancel/,
};

/** Which tool SLURP's requests reach with no model, once a calendar is connected. It is empty, so no event is known by name. */
export async function slurp(home: string, { data, cacheDir, report, log }: BenchContext): Promise<void> {
  const copies = createCopies({ home, events: createEvents(), closing: new AbortController().signal } as never);
  const feed = await serve((_, answer) => answer.end(icsOf()));
  await connect(copies, { name: 'Empty', url: `${feed.url}empty.ics` }).finally(feed.close);
  const further = [calendarSentences(copies, () => false)];
  const rows: { isOwn: boolean; isRight: boolean; isWrong: boolean }[] = [];
  await withStage(cacheDir, async (stage) => {
    for (const { text, intent } of readRows(data, 'slurp')) {
      const command = await stage.understand(text, further);
      const tool = (command && ('calls' in command ? command.calls[0]?.tool : command.tool)) ?? '';
      const isRight = FITTING[intent]?.test(tool) ?? false;
      const row = { isOwn: intent in FITTING, isRight, isWrong: !isRight && tool.startsWith('calendar_') };
      if (isUnread(text)) rows.push(row);
      else if (row.isWrong || (row.isOwn && !isRight && !/remind/.test(text))) log(`${intent}: ${text} => ${tool}`);
    }
  });
  const own = rows.filter(({ isOwn }) => isOwn);
  report({ name: 'calendar-slurp-requests', unit: 'requests', ours: own.length });
  report({ name: 'calendar-slurp-direct', unit: '%', ours: percentOf(own, ({ isRight }) => isRight) });
  report({
    name: 'calendar-slurp-wrong',
    unit: `of ${rows.length} requests`,
    ours: rows.filter(({ isWrong }) => isWrong).length,
  });
}
