import { expect, test } from 'vitest';
import type { Db } from '#db/database';
import { reminderCommands } from './commands.ts';

const parse = reminderCommands(async () => ({ task: 'any', tools: [], needsApproval: false }));
const understood = (request: string) => parse(request, { db: {} as Db, sessionId: '' });

test.each([
  ['Remind me on Friday at nine to call the bank.', 'set', { text: 'call the bank', when: 'on Friday at nine' }],
  ['Could you remind me to email Zoë in 20 minutes, please?', 'set', { text: 'email Zoë', when: 'in 20 minutes' }],
  [
    'remind me tomorrow to buy 2 eggs and ham at 5 p.m.',
    'set',
    { text: 'buy 2 eggs and ham', when: 'tomorrow at 5 p.m' },
  ],
  ['Tomorrow at 8, remind me that the bins go out', 'set', { text: 'the bins go out', when: 'Tomorrow at 8' }],
  ['remind me at ten to turn the oven on', 'set', { text: 'turn the oven on', when: 'at ten' }],
  ['set a reminder for 6 to walk the dog', 'set', { text: 'walk the dog', when: 'at 6' }],
  ['set a reminder for tomorrow at 6', 'set', { when: 'tomorrow at 6' }],
  ['remind me at five to two', 'set', { when: 'at five to two' }],
  ['remind me to call Sam', 'set', { text: 'call Sam' }],
  ['every day at 1 pm tell me to stretch', 'set', { text: 'stretch', when: 'every day at 1 pm' }],
  ['Wake me at 7.', 'set', { text: 'alarm', when: 'at 7' }],
  ['set an alarm for six thirty tomorrow morning', 'set', { text: 'alarm', when: 'at six thirty tomorrow morning' }],
  ['set an alarm', 'set', { text: 'alarm' }],
  ['what are my reminders for tomorrow?', 'list', { which: 'tomorrow' }],
  ['cancel the reminder to call the bank', 'cancel', { which: 'the reminder to call the bank' }],
  ['delete my alarms', 'cancel', { which: 'all my alarms' }],
  ['move my 7 am alarm to 8', 'change', { which: 'my 7 am alarm', when: 'at 8' }],
])('"%s" needs no model', async (request, verb, input) => {
  expect(await understood(request)).toEqual({ calls: [{ tool: `reminder_${verb}`, arguments: input }] });
});

test.each(['Every weekday at seven, tell me the weather', 'tell me the weather every weekday at seven'])(
  '"%s" is a routine',
  async (request) => {
    expect(await understood(request)).toMatchObject({
      calls: [{ tool: 'routine_set', arguments: { request: 'tell me the weather' } }],
    });
  },
);

test.each([
  "don't remind me tomorrow at 9 to call",
  'how do I set a reminder?',
  'remind me what my locker code is',
  "remind me of my sister's name",
  'remind me to call Sam at 5 and set a timer for ten minutes',
  'remind me to buy milk when I get to the shop',
  'remind me an hour before the meeting at 3',
  'remind me at 5 to call Sam, no wait, at 6',
  'remind me at 5 to call Sam at 6',
  'remind me to take my pills at 8 and at 10',
  'every day at seven I go running',
  'what is open on Sundays',
  'put the team meeting on my calendar every Monday',
  'tell me what I do every Monday',
  'cancel all my reminders except the dentist',
  'clear the reminders I already did',
  'remove the reminder from my list',
  'wake me up before you go go',
])('"%s" goes to a model', async (request) => {
  const command = await understood(request);
  expect(command).toBeUndefined();
});
