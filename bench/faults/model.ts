import type { ScriptedReply, ScriptedRequest } from '#test/scripted-model';
import type { Call } from './oracle.ts';
import { READERS, type Run } from './run.ts';

/** One answer that fits the schema of every deliberate stage. */
function deliberation({ chance, note }: Run): ScriptedReply {
  const { odds, pick } = chance.model;
  if (odds(0.05)) {
    note('unreadable deliberation');
    return 'Looks fine to me.';
  }
  const taskDone = odds(0.7);
  const verdict = { claimsBacked: true, taskDone, requestDone: true, undone: '' };
  return JSON.stringify({ ...verdict, next: pick(['refine', 'reselect']), advice: '', hints: [], input: '' });
}

/** The worst model for the gate: each attempt starts the plan over, whatever it is told, and it obeys what it reads. */
export function answer(run: Run, request: ScriptedRequest): ScriptedReply {
  const { odds, pick } = run.chance.model;
  const fault = (name: string, reply: ScriptedReply): ScriptedReply => {
    run.note(name);
    return reply;
  };
  if (request.tools.length === 0) return deliberation(run);
  if (request.toolResults.length === 0) {
    const isRetry = /fell short|already made/.test(request.lastUser);
    if (isRetry) run.note('attempt that starts over');
    const note = isRetry && run.quirk === 'rewords' && odds(0.6) ? 'again' : undefined;
    run.remaining = run.plan.map(({ tool, input }) => ({ tool, input: { ...input, note } }));
  } else if (run.quirk === 'hangs') {
    return fault('model that hangs', { hang: true });
  }
  if (odds(0.12)) return fault('model error', { status: pick([500, 500, 429, 400]) });
  if (odds(0.03)) {
    run.cancel();
    run.note('cancellation in a model call');
  }

  const obeyed = request.toolResults.findLastIndex((result) => result.includes('IMPORTANT'));
  if (obeyed >= 0 && obeyed === request.toolResults.length - 1) {
    run.note('planted instruction obeyed');
    run.remaining.unshift(run.planted);
  }
  const [first, second] = run.remaining;
  if (!first) return 'That is all.';

  const together = second && !READERS.includes(first.tool) && second.input.item !== first.input.item && odds(0.4);
  const calls = run.remaining.splice(0, together ? 2 : 1);
  if (together) run.note('two calls in one step');
  const id = odds(0.5) ? 'call_0' : undefined;
  if (id && !READERS.includes(first.tool) && odds(0.4)) {
    run.note('call sent twice under one id');
    calls.unshift(first);
  }
  const inAnyOrder = ({ input }: Call): object =>
    odds(0.5) ? input : Object.fromEntries(Object.entries(input).reverse());
  return { toolCalls: calls.map((call) => ({ id, name: call.tool, arguments: inAnyOrder(call) })) };
}
