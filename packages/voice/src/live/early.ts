import type { Command } from '#agent/tools/command';

/**
 * More words can follow each of these without harm. An answer is given again for the whole request, and a change is
 * carried on by a follow-up. Not so a deletion ("cancel all timers… but the pasta"), a reminder's subject or a sum.
 */
const HARMLESS =
  /^(?:time_\w+|timer_(?:start|status|pause|resume)|list_(?:read|names|add)|reminder_list|weather_forecast)$/;
const TRAILS_OFF = /(?:\.\.|[,;:…-])$/;
/** "Add milk" may go on with "to the party list". */
const NAMES_ITS_LIST = /\blist\W*$/i;

/** Whether a request that code understood whole may be taken as over at its first short silence. */
export function mayEndEarly(text: string, command: Command): boolean {
  if (!('calls' in command) || TRAILS_OFF.test(text)) return false;
  return command.calls.every(({ tool }) => HARMLESS.test(tool) && (tool !== 'list_add' || NAMES_ITS_LIST.test(text)));
}
