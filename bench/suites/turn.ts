import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ask } from '#client/ask';
import { startScriptedModel } from '#test/scripted-model';
import { median, percentile, type Suite } from '../figure.ts';
import { serveSayso } from '../voice-to-voice/serve.ts';

const TURNS = 300;
const WARM_UP_TURNS = 10;
/** A person reads a reply before the next request, and the host embeds the last exchange meanwhile. */
const PAUSE_MS = 100;
const GENERAL_INTENTS = /^(qa_factoid|qa_definition|general_|cooking_|recommendation_)/;

/** From a client sending an ordinary question to the model receiving its call, in one growing conversation. */
const turn: Suite = async ({ data, limit = TURNS, report }) => {
  const rows = readFileSync(join(data, 'routing/slurp.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const questions: string[] = rows.filter(({ intent }) => GENERAL_INTENTS.test(intent)).map(({ text }) => text);
  const model = await startScriptedModel((_request, index) => `Here is answer number ${index}, in one short sentence.`);
  const { client, stop } = await serveSayso(model.url);
  const [waits, calls]: [number[], number[]] = [[], []];
  try {
    for (const [index, text] of questions.slice(0, WARM_UP_TURNS + limit).entries()) {
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      const [before, sentAt] = [model.requests.length, performance.now()];
      await ask(client, { text });
      const first = model.requests[before];
      if (!first || index < WARM_UP_TURNS) continue;
      waits.push(first.receivedAt - sentAt);
      calls.push(model.requests.length - before);
    }
  } finally {
    await Promise.all([stop(), model.close()]);
  }
  report({ name: 'turn-before-model', unit: 'ms', ours: median(waits) });
  report({ name: 'turn-before-model-p95', unit: 'ms', ours: percentile(waits, 0.95) });
  report({ name: 'turn-model-calls', unit: 'calls', ours: calls.reduce((sum, n) => sum + n) / calls.length });
};

export default turn;
