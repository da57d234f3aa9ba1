import { turnsInBackground } from '#agent/conversations/turns';
import { type CommandContext, call, defineSentences, fallback, type Sentences } from '#agent/index';
import type { Toolbox } from '#agent/tools/toolbox';
import { defineGrammar } from '#language/matcher/index';

/** The request does not name the work. */
interface Captures {
  vague?: true;
}

const grammar = defineGrammar({ source: 'features/work/language' });

async function whileWorking(tool: string, { vague }: Captures, { db }: CommandContext) {
  if ((await turnsInBackground(db)).length === 0) return undefined;
  return vague ? fallback(call(tool)) : call(tool);
}

/** These words mean other things when nothing is in the background, or just after another tool has acted. */
export function workSentences({ rulesOf }: Pick<Toolbox, 'rulesOf'>): Sentences {
  return defineSentences({
    grammar,
    commands: {
      status: (captures: Captures, context) => whileWorking('work_status', captures, context),
      cancel(captures: Captures, context) {
        const meansAnother = captures.vague && context.previous?.calls.some(({ tool }) => rulesOf(tool).takesCancel);
        return meansAnother ? undefined : whileWorking('work_cancel', captures, context);
      },
    },
  });
}
