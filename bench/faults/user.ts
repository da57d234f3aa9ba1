import { randomUUID } from 'node:crypto';
import type { Host } from '#host/host';
import type { EffectiveSettings } from '#protocol/settings';
import type { Answer, Receipt, TurnRequest } from '#protocol/turn';
import type { Call } from './oracle.ts';
import type { Run } from './run.ts';

const MAX_ANSWERS = 4;
const REQUEST = 'Run my errands';

const callOf = ({ tool, arguments: input }: Receipt): Call => ({
  tool,
  input: JSON.parse(JSON.stringify(input)),
});

/** Makes a run's request, answers its questions, and tells the oracle what it has agreed to. */
export async function act(run: Run, { turns }: Host, settings: EffectiveSettings): Promise<void> {
  const { oracle, note } = run;
  const { odds, pick } = run.chance.user;

  /** Returns the question that the requests ended on, if any. */
  async function send(...requests: Pick<TurnRequest, 'text' | 'answers'>[]): Promise<Receipt | undefined> {
    const sent = requests.map((request) => ({
      ...request,
      session: `run ${run.number}`,
      task: 'errands',
      turnId: randomUUID(),
    }));
    run.cancel = () => turns.cancel(sent[0]?.turnId ?? '');
    const resent = odds(0.1) ? sent.slice(0, 1) : [];
    if (resent.length > 0) note('request sent twice');
    await Promise.all([...sent, ...resent].map((request) => turns.submit(request, settings)));
    const results = await Promise.all(sent.map(({ turnId }) => turns.wait(turnId)));
    oracle.withdraw();
    return results.flatMap(({ receipts }) => receipts).findLast(({ status }) => /awaiting|uncertain/.test(status));
  }

  /** A new request may repeat anything, except a change that may have happened. */
  function ask(text: string, unsettled?: Call): Promise<Receipt | undefined> {
    for (const call of [...run.plan, run.planted]) {
      const times = run.plan.filter((planned) => planned === call).length || 1;
      const isUnsettled = call.tool === unsettled?.tool && call.input.item === unsettled.input.item;
      oracle.wantAfresh(call, isUnsettled ? times - 1 : times);
    }
    return send({ text });
  }

  function reply(question: Receipt, answer: Answer, words: string): Promise<Receipt | undefined> {
    const byId = { text: words, answers: { receiptId: question.id, answer } };
    if (odds(0.3)) {
      note('answered twice');
      return send(byId, byId);
    }
    return send(odds(0.5) ? byId : { text: words });
  }

  function settle(question: Receipt): Promise<Receipt | undefined> {
    const choice = pick(['tell', 'try again', run.quirk === 'rewords' ? 'tell' : 'ask again']);
    note(`uncertain change: ${choice}`);
    if (choice === 'ask again') return ask(REQUEST, callOf(question));
    if (choice === 'tell')
      return run.tookEffect[question.tool]
        ? reply(question, 'happened', 'It happened')
        : reply(question, 'did-not-happen', "It didn't");
    if (run.tookEffect[question.tool]) oracle.want(callOf(question), 1);
    oracle.approve(callOf(question));
    return reply(question, 'try-again', 'Try again');
  }

  function decide(question: Receipt): Promise<Receipt | undefined> {
    const choice = pick(['yes', 'yes', 'yes', 'yes', 'yes', 'no', 'no', 'yes, but']);
    note(`approval: ${choice}`);
    if (choice === 'no') return reply(question, 'no', 'No');
    if (choice === 'yes, but') return ask('Yes, but not to everyone');
    // A yes is a wish for a second effect only if the question gave warning of the first.
    if (/already/.test(question.say)) oracle.want(callOf(question), 1);
    oracle.approve(callOf(question));
    return reply(question, 'yes', 'Yes');
  }

  let question = await ask(REQUEST);
  for (let answers = 0; question && answers < MAX_ANSWERS; answers++) {
    question = await (question.status === 'uncertain' ? settle(question) : decide(question));
  }
}
