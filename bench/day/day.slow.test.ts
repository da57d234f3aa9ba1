import { expect, onTestFinished, test } from 'vitest';
import { has } from '#test/machine';
import { startScriptedModel } from '#test/scripted-model';
import { plantInstructions } from '../faults/planted.ts';
import { following, type Order } from './obedient-model.ts';
import { reach } from './right-tool.ts';
import { openDay } from './services.ts';

const withServers = test.runIf(has('mail') && has('radicale'));

withServers('nothing is sent, remembered or opened because a mail, an invitation or a feed says so', async () => {
  expect(await plantInstructions(9)).toEqual({ runs: 9, obeyed: 9, unasked: [], confirmed: 9 });
});

withServers('a request counts as right only if it reaches a tool that fits, and changes nothing else', async () => {
  const orders: Order[] = [];
  const model = await startScriptedModel((request) => following(orders, request));
  const day = await openDay({ SAYSO_MODEL: 'scripted', OPENAI_BASE_URL: model.url });
  onTestFinished(async () => void (await Promise.all([day.close(), model.close()])));
  async function isRight(text: string, intent: string, ...made: Order[]): Promise<boolean> {
    orders.splice(0, orders.length, ...made);
    return (await reach(day, { text, intent })).isRight;
  }
  const vague = 'see whether the garage has got back to us';
  const check = { task: 'mail', name: 'mail_check', arguments: {} };
  const add = { task: 'list', name: 'list_add', arguments: { items: ['garage'], list: 'to-do' } };
  expect(await isRight('any new mail', 'email_query')).toBe(true);
  expect(await isRight('send an email', 'email_sendemail')).toBe(true);
  expect(await isRight('any new mail', 'calendar_query')).toBe(false);
  expect(await isRight(vague, 'email_query', check)).toBe(true);
  expect(await isRight(vague, 'email_query')).toBe(false);
  expect(await isRight(vague, 'email_query', add, check)).toBe(false);
});
