import { turnsInBackground } from '#agent/conversations/turns';
import { type CommandParser, call } from '#agent/index';
import type { Toolbox } from '#agent/tools/toolbox';

const IT = '(it|that|(the|that|my) (background )?(work|job|task|request))';
const ASKS_STATUS = new RegExp(
  `^(how('s| is) ${IT} (going|coming( along)?)|is ${IT} (done|finished|ready)( yet)?|are you (done|finished|still working)( yet| on it)?|` +
    "what are you working on|what('s| is) running|any (progress|news|update)s?|status)$",
);
const ASKS_CANCEL = new RegExp(`^((cancel|abort|stop) ${IT}|cancel|abort|stop working( on ${IT})?)$`);

/** These words mean other things when nothing is in the background, or just after another tool has acted. */
export const workCommand =
  ({ rulesOf }: Toolbox): CommandParser =>
  async (request, { db, previous }) => {
    if (request.length > 100) return undefined;
    const words = request
      .toLowerCase()
      .replaceAll('’', "'")
      .replace(/\bplease\b|[.,!?]/g, '')
      .replace(/\s+/g, ' ')
      .trim();
    const meansAnother =
      !/work|job|task|request/.test(words) && previous?.calls.some(({ tool }) => rulesOf(tool).takesCancel);
    const tool = ASKS_STATUS.test(words) ? 'work_status' : ASKS_CANCEL.test(words) && !meansAnother && 'work_cancel';
    return tool && (await turnsInBackground(db)).length > 0 ? call(tool) : undefined;
  };
