import type { BenchContext } from '../figure.ts';
import { readRows } from '../routing/trials.ts';
import { verdictOf } from './judge.ts';
import { isUnread } from './rows.ts';
import type { Stage } from './stage.ts';
import { count, type Judged, tally } from './tally.ts';

/** The tools that fit each intent that Sayso is expected to answer. */
const COVERED: Record<string, Record<string, RegExp>> = {
  slurp: {
    alarm_set: /^(reminder_(set|change)|timer_start)/,
    alarm_query: /^reminder_list/,
    alarm_remove: /^reminder_cancel/,
    lists_createoradd: /^list_(add|create)/,
    lists_query: /^list_(read|names)/,
    lists_remove: /^list_(remove|clear|delete)/,
    datetime_query: /^time_/,
    weather_query: /weather/,
    qa_maths: /^(calculate|convert_units)/,
  },
  clinc150: {
    timer: /^(timer_start|reminder_set)/,
    alarm: /^(reminder_|timer_start)/,
    reminder: /^(reminder_list|list_read)/,
    reminder_update: /^(reminder_set|list_add|memory_)/,
    todo_list: /^list_read/,
    todo_list_update: /^list_(add|remove|clear|delete)/,
    shopping_list: /^list_read/,
    shopping_list_update: /^list_/,
    time: /^time_now/,
    date: /^time_date/,
    calculator: /^calculate/,
    measurement_conversion: /^convert_units/,
    weather: /weather/,
  },
};

const HOME_INTENTS = `smart_home iot_cleaning iot_coffee iot_wemo_on iot_wemo_off iot_hue_lighton iot_hue_lightoff
  iot_hue_lightup iot_hue_lightdim iot_hue_lightchange`.split(/\s+/);

/**
 * Intents that need an account which this home lacks, or that Sayso has no tools for but can serve in part. For any other,
 * an answer is wrong.
 */
const OVERLAPPING: Record<string, RegExp> = {
  calendar_set: /^(calendar_(add|move)|reminder_(set|before)|routine_(set|grant)|timer_start)/,
  calendar_query: /^(calendar_(read|free)|briefing_(greet|read)|reminder_list|time_)/,
  calendar_remove: /^(calendar|reminder)_cancel/,
  calendar: /^(calendar_(read|free)|briefing_(greet|read))/,
  calendar_update: /^calendar_(add|move|cancel)/,
  meeting_schedule: /^calendar_(read|free)/,
  schedule_meeting: /^calendar_(add|free)/,
  email_query: /^mail_(check|read)/,
  email_querycontact: /^mail_address/,
  email_sendemail: /^mail_(send|reply|draft)/,
  news_query: /^news_/,
  general_greet: /^briefing_(greet|read)/,
  greeting: /^briefing_(greet|read)/,
  ...Object.fromEntries(HOME_INTENTS.map((intent) => [intent, /^home_/])),
  datetime_convert: /^time_/,
  next_holiday: /^time_/,
  user_name: /^memory_/,
  change_user_name: /^memory_/,
  change_language: /^memory_save/,
  change_speed: /^memory_save/,
  cooking_recipe: /^convert_units/,
  cancel: /^(undo|work_)/,
};

/** Every row of SLURP and CLINC150. Their labels are intents, so only the choice of tool is judged. */
export async function intents(stage: Stage, context: BenchContext): Promise<Judged[]> {
  const all: Judged[] = [];
  for (const [set, covered] of Object.entries(COVERED)) {
    const [expected, others]: [Judged[], Judged[]] = [[], []];
    const byIntent = new Map(Object.keys(covered).map((intent): [string, Judged[]] => [intent, []]));
    for (const { text, intent } of readRows(context.data, set).slice(0, context.limit)) {
      const row: Judged = { text, unread: isUnread(text), verdict: covered[intent] ? 'deferred' : 'right' };
      const result = (await stage.understand(text)) && (await stage.play(new Date(), ({ say }) => say(text)));
      if (result) {
        const fits = result.tools.every((tool) => (covered[intent] ?? OVERLAPPING[intent])?.test(tool));
        // A question about the wrong tool is a wrong answer too.
        Object.assign(row, {
          verdict: verdictOf({ ...result, asks: false }, fits),
          note: `(${intent}) ${result.note}`,
        });
        all.push(row);
      }
      (covered[intent] ? expected : others).push(row);
      byIntent.get(intent)?.push(row);
    }
    for (const [intent, rows] of byIntent)
      context.log(
        `${set} ${intent}: ${count(rows, 'right')} of ${rows.length} right, ${count(rows, 'harmful')} harmful`,
      );
    tally(set, expected, context);
    tally(`${set}-other`, others, context);
  }
  return all;
}
