import { sql } from 'kysely';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import type { AskingDevice, TurnResult } from '#protocol/index';
import { accessibilityFaults } from '#test/browser';
import { databaseKinds } from '#test/databases';
import { type HomeAssistant, startHomeAssistant } from '#test/home-assistant';
import { calling, type Scripts, testHost } from '#test/host';
import { has } from '#test/machine';
import { openPanel } from '#test/panel';
import { migratedHome } from '#test/sayso';
import { largeHome } from '../bench/large-home.ts';
import { caughtUp, connectHome } from './connected.ts';
import { entity, SAMPLE_HOME } from './sample-home.ts';

const step = (action: string, id: string) => ({ action, target: { entity_id: id } });
const CONFIGURATION = {
  scene: [
    { name: 'Movie Night', entities: { 'light.kitchen_light': 'off', 'light.ceiling': 'on' } },
    { name: 'Welcome', entities: { 'lock.smart_lock': 'unlocked' } },
  ],
  script: {
    wind_down: {
      alias: 'Wind Down',
      sequence: [step('light.turn_off', 'light.kitchen_light'), step('lock.lock', 'lock.rear_door_lock')],
    },
    let_in: { alias: 'Visitor', sequence: [step('scene.turn_on', 'scene.welcome')] },
  },
  cover: [{ platform: 'group', name: 'Openings', entities: ['cover.bedroom_blinds', 'cover.garage_door_opener'] }],
};

const t = await testHost(databaseKinds.at(-1));
let ha: HomeAssistant;

const stateOf = async (id: string) => (await ha.states())[id];
const sent = async (): Promise<string[]> => (await ha.calls()).map(({ domain, service }) => `${domain}.${service}`);
const replyTo = async (text: string): Promise<string> => (await t.ask(text)).reply;
const dueNow = async (ago = '1 second'): Promise<void> => {
  await sql`update home_plans set due_at = now() - ${ago}::interval`.execute(t.host.db);
  for (const { refresh } of t.host.features) refresh?.();
};

async function askAs(device: AskingDevice, text: string): Promise<TurnResult> {
  return t.host.turns.wait((await t.host.turns.submit({ text }, t.settings, { device })).turnId);
}

test('until it is connected no model hears of it, and its sentences say where to connect it', async () => {
  t.script({ execute: ['Hello.'] });
  expect(await t.ask('turn on the kitchen lights')).toMatchObject({
    modelCalls: 0,
    status: 'no-action',
    reply: expect.stringContaining('Home page'),
  });
  t.script({ execute: ['Hello.'] });
  await t.ask('it is too cold in here');
  expect(JSON.stringify(t.requests.map(({ body }) => body))).not.toMatch(/home_control|thermostat/);
});

describe.runIf(has('homeAssistant'))('with real Home Assistant', () => {
  beforeAll(async () => {
    ha = await startHomeAssistant(CONFIGURATION);
  });
  afterAll(() => ha.close());
  beforeEach(async () => {
    await ha.load(SAMPLE_HOME);
    await connectHome(t.host, ha);
    t.script({});
  });

  test.each([
    ['turn off the kitchen light', 'Kitchen Light is off.'],
    ['set the reading lamp to 30%', 'Reading Lamp is on, at 30%.'],
    ['make the ceiling red', 'Ceiling is on.'],
    ['turn on the coffee maker', 'Coffee Maker is on.'],
    ['set the fan to 50%', 'Bedroom Fan is on, at 50%.'],
    ['open the bedroom blinds halfway', 'Bedroom Blinds is open, at 50%.'],
    ['turn on the sprinklers', 'Irrigation Valve is open.'],
    ['turn the heating up by two degrees', 'Thermostat is heating, at 19°C, set to 22°C.'],
    ['turn off the heating', 'Thermostat is off, at 19°C, set to 20°C.'],
    ['start the vacuum', 'Robbie is cleaning.'],
    ['pause', 'Kitchen Speaker is paused, at volume 50%.'],
    ['louder', 'Kitchen Speaker is playing, at volume 60%.'],
    ['mute the TV', 'TV is paused, muted.'],
    ['turn off the TV', 'TV is off.'],
    ['activate movie night', 'I started Movie Night.'],
    ['add nails to the hardware store list', 'Added nails to Hardware Store.'],
    ['schalte das Küchenlicht aus', 'Kitchen Light ist aus.'],
    ['apaga la luz de la cocina', 'Kitchen Light: apagado.'],
    ['éteins la lumière de la cuisine', 'Kitchen Light : éteint.'],
  ])('"%s" needs no model, and can be undone', async (request, reply) => {
    const devices = async () =>
      Object.values(await ha.states())
        .filter(({ entity_id: id }) => /^(?!scene|conversation)/.test(id))
        .map(
          ({
            entity_id: id,
            state,
            attributes: { brightness, temperature, volume_level: volume, is_volume_muted: muted },
          }) => [id, state.replace('returning', 'docked'), brightness, temperature, volume, muted],
        );
    const before = await devices();
    expect(await t.ask(request)).toMatchObject({ status: 'completed', modelCalls: 0, reply });
    expect(await devices()).not.toEqual(before);
    expect(await t.ask('undo that')).toMatchObject({ status: 'completed', modelCalls: 0 });
    expect(await devices()).toEqual(before);
  });

  test('a spoken name is the one that it sounds like, and a correction moves a change to the right device', async () => {
    const say = (text: string) => t.ask(text, { transcribeMs: 50 });
    expect(await say('Turn on the sealing.')).toMatchObject({
      modelCalls: 0,
      reply: expect.stringMatching(/^Ceiling is on/),
    });
    await say('Turn on the bedroom 1 light.');
    expect(await say('No, I said bedroom 2.')).toMatchObject({ status: 'completed', modelCalls: 0 });
    const states = async () => Promise.all([1, 2].map(async (n) => (await stateOf(`light.bedroom_${n}_light`))?.state));
    expect(await states()).toEqual(['off', 'on']);
    expect(await say('No, I said bedroom 1.')).toMatchObject({ status: 'completed', modelCalls: 0 });
    expect(await states()).toEqual(['on', 'off']);
  });

  test.each([
    ['which windows are open?', 'Kitchen Window is open.'],
    ['how many lights are on?', '2 of 5 are on. Kitchen Light and Reading Lamp are on, at 50%.'],
    ['are all the doors locked?', 'No. Rear Door Lock is unlocked.'],
    ['is the smart lock battery low?', 'Yes. Smart Lock Battery is 12%.'],
    ["what's the temperature in the kitchen?", 'Kitchen Temperature is 21.5°C.'],
    ['next song', 'Skipped ahead. Kitchen Speaker is playing, at volume 50%.'],
    ['play kind of blue in the kitchen', 'I found "Kind of Blue". Kitchen Speaker is playing, at volume 50%.'],
    ['play Wonderwall in the kitchen', 'I found nothing to play for "Wonderwall".'],
    ['run wind down', 'I started Wind Down.'],
    ['set the thermostat to 70', 'Thermostat can be set only from 7 to 35.'],
    ['dim the bedroom 2 light', "Bedroom 2 Light can't do that."],
  ])('"%s" is answered with no model', async (request, reply) => {
    expect(await t.ask(request)).toMatchObject({ modelCalls: 0, reply });
  });

  test('a receipt holds the state before and after, and an undo leaves what was changed since', async () => {
    const { receipts } = await t.ask('set the kitchen light to 100%');
    const [before, after] = [128, 255].map((brightness) => ({ state: 'on', attributes: { brightness } }));
    expect(receipts).toMatchObject([
      { tool: 'home_control', data: { forClients: { changes: [{ id: 'light.kitchen_light', before, after }] } } },
    ]);
    await ha.set({ 'light.kitchen_light': { attributes: { brightness: 10 } } });
    expect(await replyTo('undo that')).toBe('Kitchen Light has been changed since, so I left it.');
  });

  test('an ambiguous name asks, and the answer and what follows go on from it', async () => {
    expect(await replyTo('turn on the bedroom light')).toBe('Which one, Bedroom 1 Light or Bedroom 2 Light?');
    expect(await sent()).toEqual([]);
    expect(await replyTo('the first one')).toBe('Bedroom 1 Light is on, at 50%.');
    expect(await replyTo('a bit brighter')).toBe('Bedroom 1 Light is on, at 70%.');
    expect(await replyTo('turn it off')).toBe('Bedroom 1 Light is off.');
  });

  test('it follows names, areas and exposure, and never touches what is hidden', async () => {
    await t.ask('turn off all the lights');
    expect((await stateOf('light.secret_light'))?.state).toBe('on');
    const expose = (id: string, exposed: boolean) =>
      ha.send('homeassistant/expose_entity', {
        assistants: ['conversation'],
        entity_ids: [id],
        should_expose: exposed,
      });
    await expose('switch.coffee_maker', false);
    const call = { tool: 'home_control', arguments: { action: 'on', entities: ['switch.coffee_maker'] } };
    expect((await t.ask('Coffee', { call })).reply).toBe('Home Assistant no longer exposes that device to Assist.');
    await ha.send('config/entity_registry/update', { entity_id: 'light.ceiling', aliases: [null, 'Big Light'] });
    await caughtUp(t.host);
    expect(await replyTo('turn on the big light')).toBe('Ceiling is on.');
  });

  test.each([
    'unlock the front door',
    'open the garage',
    'disarm the alarm',
    'open the openings',
    'activate welcome',
    'run visitor',
    'turn on the gate buzzer',
    'unlock the entry',
  ])('"%s" asks first', async (request) => {
    expect(await t.ask(request)).toMatchObject({
      status: 'needs-approval',
      reply: expect.stringContaining('let somebody in'),
    });
    expect(await sent()).toEqual([]);
    expect(await t.ask('yes')).toMatchObject({ status: 'completed', modelCalls: 0 });
    expect(await sent()).not.toEqual([]);
  });

  test('the question about a script names the lock that it reaches through a scene', async () => {
    expect(await replyTo('run visitor')).toContain('Visitor (Smart Lock)');
    await t.ask('no');
  });

  test('an undo that would unlock asks, and the tool that does not ask opens nothing', async () => {
    expect(await replyTo('lock the back door')).toBe('Rear Door Lock is locked.');
    expect(await replyTo('undo that')).toBe("This may let somebody in, so I'm asking first. Unlock Rear Door Lock?");
    await t.ask('no');
    const call = { tool: 'home_control', arguments: { action: 'unlock', entities: ['lock.smart_lock'] } };
    expect((await t.ask('Unlock', { call, allow: ['home_control'] })).status).not.toBe('completed');
    expect(await sent()).toEqual(['lock.lock']);
  });

  test('a change for later happens once at its time, and one that opens is approved when it is planned', async () => {
    expect(await replyTo('turn off the kitchen light in ten minutes')).toBe(
      "I'll turn off Kitchen Light in ten minutes.",
    );
    expect(await replyTo('unlock the front door in an hour')).toMatch(/Unlock Smart Lock in an hour\?$/);
    await t.ask('yes');
    expect(await sent()).toEqual([]);
    await dueNow();
    await expect.poll(async () => (await sent()).sort()).toEqual(['light.turn_off', 'lock.unlock']);
    await expect.poll(async () => (await caughtUp(t.host)).planned).toEqual([]);
  });

  test('a plan can be cancelled or undone, and one that is long overdue is only told of', async () => {
    await t.ask('turn on the fan in five minutes');
    expect(await replyTo('cancel that')).toBe("I won't turn on Bedroom Fan.");
    await t.ask('turn on the coffee maker in five minutes');
    await t.ask('undo that');
    expect((await caughtUp(t.host)).planned).toEqual([]);
    await t.ask('start the vacuum in five minutes');
    await dueNow('1 hour');
    await expect
      .poll(() => t.events.find(({ type }) => type === 'announcement'))
      .toMatchObject({ text: expect.stringMatching(/^I was to start Robbie/) });
    expect(await sent()).toEqual([]);
  });

  test('taking a request back cancels all that it planned and no more, and a talk-only device reaches only its own', async () => {
    onTestFinished(async () => void (await t.ask('cancel all scheduled changes')));
    await t.ask('turn on the fan in an hour');
    await t.ask('in five minutes turn on the fan and the coffee maker');
    expect(await replyTo('never mind')).toMatch(/^I won't (?=.*Bedroom Fan)(?=.*Coffee Maker)/);
    const [left, ...others] = (await caughtUp(t.host)).planned;
    expect([Date.parse(left?.dueAt ?? '') - Date.now() > 1_800_000, others]).toEqual([true, []]);

    const device = await t.host.devices.pair({ name: 'Guest', talkOnly: true, grants: [] });
    await askAs(device, 'turn on the TV in ten minutes');
    expect((await askAs(device, 'cancel all scheduled changes')).reply).toBe("I won't turn on TV.");
    expect((await askAs(device, 'which changes are scheduled')).reply).toBe('No change to your devices is planned.');

    await t.ask('is the fan on?');
    expect(await replyTo('cancel that')).toBe('I am still to turn on Bedroom Fan. Shall I cancel that?');
    expect(await replyTo('yes')).toBe("I won't turn on Bedroom Fan.");
  });

  test('"back on" lights only what was on, and a yes unlocks nothing once the talk has moved on', async () => {
    await t.ask('turn off the lounge lights');
    expect(await replyTo('turn them back on')).toBe('Reading Lamp is on, at 50%.');
    await t.ask('unlock the front door');
    await t.ask('is the back door locked');
    expect(await t.ask('yes')).toMatchObject({
      status: 'needs-approval',
      reply: expect.stringContaining('Smart Lock'),
    });
    await t.ask('no');
    expect(await sent()).toEqual(['light.turn_off', 'light.turn_on']);
  });

  test('a change counts as overturned once somebody has put the device back by hand', async () => {
    const [receipt = {}] = (await t.ask('turn on the coffee maker')).receipts;
    const isOverturned = () =>
      t.host.toolbox
        .all()
        .find(({ name }) => name === 'home_control')
        ?.isOverturned?.(receipt);
    expect(isOverturned()).toBe(false);
    await ha.set({ 'switch.coffee_maker': { state: 'off' } });
    await expect.poll(isOverturned).toBe(true);
  });

  test('it names the devices that are unavailable, fail or do not answer', async () => {
    await ha.set({
      'light.bedroom_1_light': { fault: 'deaf' },
      'light.ceiling': { fault: 'unavailable' },
      'switch.coffee_maker': { fault: 'broken' },
    });
    expect(await t.ask('turn on the ceiling')).toMatchObject({ status: 'no-action', reply: 'Ceiling is unavailable.' });
    expect(await replyTo('turn on the coffee maker')).toBe('Home Assistant reported an error from Coffee Maker.');
    expect(await replyTo('turn on the upstairs lights')).toBe("Bedroom 2 Light is on. Bedroom 1 Light didn't answer.");
    expect(await sent()).toEqual(['switch.turn_on', 'light.turn_on']);
  });

  test('"the lights" are those of the room that heard it, and locks need a grant', async () => {
    const device = await t.host.devices.pair({ name: 'Tablet', room: 'lounge', talkOnly: true, grants: [] });
    expect((await askAs(device, 'turn off the lights')).reply).toBe('Ceiling and Reading Lamp are off.');
    t.script({ execute: [calling('home_control', { action: 'open', device: 'the garage' }), 'No.'] });
    for (const request of ['unlock the front door', 'lock the back door', 'run visitor', 'let me into the garage']) {
      expect((await askAs(device, request)).receipts).toMatchObject([
        { status: expect.stringMatching(/failed|refused/) },
      ]);
    }
    expect(await sent()).toEqual(['light.turn_off']);
    expect(await t.host.house.speaker({ deviceId: (await ha.load(SAMPLE_HOME)).tablet })).toEqual({
      name: 'Wall tablet',
      room: 'Kitchen',
    });
  });

  test('a relay asks first if anything that Home Assistant knows of it points to a door', async () => {
    const relay = (name: string, more: object) => ({ ...entity('switch', name, undefined, 'off'), ...more });
    const contact = entity('binary_sensor', 'Input', undefined, 'off', { device_class: 'garage_door' });
    await ha.load({
      areas: SAMPLE_HOME.areas,
      devices: [
        { id: 'wired', name: 'Shelly' },
        { id: 'named', name: 'Gate controller' },
      ],
      entities: [
        { ...contact, device: 'wired', exposed: false },
        relay('Alpha', { device: 'wired' }),
        relay('Bravo', { device: 'named' }),
        relay('Charlie', { area: 'garage' }),
        relay('Delta', { aliases: ['side door'] }),
        relay('Echo', {}),
        relay('Foxtrot', {}),
        relay('Bench Lamp', { area: 'garage' }),
        relay('Freezer', { area: 'garage', attributes: { device_class: 'outlet' } }),
      ],
    });
    await ha.connection().sendMessagePromise({
      type: 'config/entity_registry/update',
      entity_id: 'switch.echo',
      icon: 'mdi:gate',
    });
    await caughtUp(t.host);
    const asking: string[] = [];
    for (const [id, { attributes }] of Object.entries(await ha.states())) {
      const turn = id.startsWith('switch.') && (await t.ask(`turn on ${attributes.friendly_name}`, { new: true }));
      if (turn && turn.status === 'needs-approval') asking.push(id.slice('switch.'.length));
    }
    expect(asking.sort()).toEqual(['alpha', 'bravo', 'charlie', 'delta', 'echo']);
    expect(await sent()).toHaveLength(3);
  });

  test('a change for a while asks before it ends what was so already', async () => {
    expect(await replyTo('turn on the reading lamp for an hour')).toBe(
      'Reading Lamp is on, at 50%. Shall I turn off Reading Lamp in one hour?',
    );
    expect(await replyTo('no')).toBe("Okay, I've left it as it is.");
  });

  describe('a model', () => {
    const does = (input: object): Scripts => ({ execute: [calling('home_control', input), 'Done.'] });

    test('changes no device of another sort than the user spoke of, unless they then say yes', async () => {
      t.script(does({ action: 'off', device: 'Kitchen Light' }));
      expect(await replyTo("I've had enough of the music in the kitchen")).toBe('Shall I turn off Kitchen Light?');
      expect(await sent()).toEqual([]);
      expect(await replyTo('yes')).toBe('Kitchen Light is off.');
    });

    test('is shown the few devices that matter among 2,000, and names them in words', async () => {
      await ha.load(largeHome(2000));
      await caughtUp(t.host);
      const device = await t.host.devices.pair({ name: 'Speaker', room: 'North Study', talkOnly: true, grants: [] });
      t.script(does({ action: 'up', device: 'the thermostat' }));
      const { receipts } = await askAs(device, "it's too cold in here");
      const [{ lastUser, tools }] = t.requests.filter(({ purpose }) => purpose === 'execute');
      expect(lastUser.match(/^- .*/gm)?.length).toBeLessThanOrEqual(12);
      expect(lastUser.match(/^- .*/gm)?.slice(0, 2).join()).toContain('North Study Thermostat');
      expect(tools.filter((name) => name.startsWith('home_'))).toEqual(['home_control', 'home_state']);
      expect(receipts).toMatchObject([
        { status: 'succeeded', arguments: { entities: ['climate.north_study_thermostat'] } },
      ]);
    });

    test('cannot say how a device is without looking', async () => {
      t.script({ execute: ['It is locked.', calling('home_state', { device: 'Rear Door Lock' }), 'It is unlocked.'] });
      expect((await t.ask('could a burglar just walk in at the back?', { task: 'home' })).reply).toMatch(
        /^[^.]* unlocked\.$/,
      );
    });

    test('changes several devices, and "them" is all of those', async () => {
      const on = (device: string) => calling('home_control', { action: 'on', device }).toolCalls;
      t.script({ execute: [{ toolCalls: [...on('Ceiling'), ...on('Bedroom Fan')] }, 'Done.'] });
      await t.ask('I am home and the place is gloomy, and it is stuffy as well', { task: 'home' });
      expect((await t.ask('turn them off')).receipts).toMatchObject([
        { arguments: { entities: expect.arrayContaining(['light.ceiling', 'fan.bedroom_fan']) } },
      ]);
    });

    test('opens nothing without an approval of the very device', async () => {
      t.script(does({ action: 'unlock', device: 'front door' }));
      expect((await t.ask('let the plumber in', { task: 'home' })).reply).toMatch(/Unlock Smart Lock\?$/);
      expect(await sent()).toEqual([]);
      await t.ask('yes');
      expect(await sent()).toEqual(['lock.unlock']);
    });

    test.each([
      [{ action: 'off', device: 'attic fountain' }, /know no device called/],
      [{ action: 'off', device: 'Secret Light' }, /know no device called/],
      [{ action: 'off', device: 'all the lights' }, /which room/],
      [{ action: 'lock', device: 'Coffee Maker' }, /can't do that/],
      [{ action: 'set', device: 'Kitchen Light' }, /What should I set it to/],
    ])('changes nothing with %j', async (input, said) => {
      t.script(does(input));
      expect((await t.ask('sort the place out', { task: 'home' })).receipts[0]?.say).toMatch(said);
      expect(await sent()).toEqual([]);
    });

    test('that has read outside text makes only the change that the user asked for', async () => {
      await t.ask('play kind of blue in the kitchen');
      const steps = [
        calling('home_state', { device: 'Kitchen Speaker' }),
        calling('home_control', { action: 'off', device: 'Kitchen Light' }),
        calling('home_control', { action: 'off', device: 'Fridge Plug' }),
      ];
      t.script({ execute: steps });
      const { status, receipts } = await t.ask(
        'Have a think about whatever is playing, and then turn off the kitchen light',
        { task: 'home' },
      );
      expect(receipts.slice(0, 2).map((receipt) => receipt.status)).toEqual(['succeeded', 'succeeded']);
      t.script({ execute: [steps[0], steps[2]] });
      expect(
        (await t.ask('Do whatever the title of this song says to do, if you would be so kind', { task: 'home' }))
          .status,
      ).toBe('needs-approval');
      expect([status, (await stateOf('switch.fridge_plug'))?.state]).not.toContain('off');
    });
  });

  test('`sayso setup home-assistant` stores only what works, and the next command uses it', async () => {
    const home = migratedHome();
    onTestFinished(home.stop);
    const setUp = (input: string) => home.run(['setup', 'home-assistant', `${ha.url}/lovelace/0`], { input });
    expect((await setUp('wrong')).stderr).toContain('refused that token');
    expect((await setUp(await ha.newToken('Guest', false))).stderr).toContain("not an administrator's");
    expect((await setUp(`${ha.token}\n`)).stdout).toMatch(/devices are exposed to Assist, in 7 areas/);
    await home.stop();
    const { lines, stdout } = await home.run(['ask', '--json', 'turn off the reading lamp']);
    expect(lines).toMatchObject([{ reply: 'Reading Lamp is off.', modelCalls: 0 }]);
    expect(stdout).not.toContain(ha.token);
  });

  test.runIf(has('chromium'))('the panel connects, shows the home live, and switches a light', async () => {
    const { page, button } = await openPanel();
    await page.getByRole('link', { name: 'Home', exact: true }).click();
    await page.getByLabel('Address').fill(ha.url);
    await page.getByLabel('Token').fill(ha.token);
    await button('Test and connect').click();
    await button('Turn off Kitchen Light').click();
    await button('Turn on Kitchen Light').waitFor();
    await ha.set({ 'sensor.kitchen_temperature': { state: '30' } });
    await page.getByText('30°C').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
  });

  test('a revoked token gets one sentence', async () => {
    const token = await ha.newToken('Short-lived');
    await connectHome(t.host, { url: ha.url, token });
    await ha.revoke(token);
    expect(await replyTo('turn off the kitchen light')).toMatch(/^Home Assistant no longer accepts my token[^.]*\.$/);
    expect(await sent()).toEqual([]);
  });

  test('across a restart, a call in flight is uncertain, one meanwhile is refused, and neither is sent later', async () => {
    await ha.set({ 'switch.coffee_maker': { fault: 'stuck' } });
    const inFlight = t.ask('turn on the coffee maker');
    await expect.poll(sent).toEqual(['switch.turn_on']);
    await ha.stop();
    expect((await inFlight).receipts).toMatchObject([{ status: 'uncertain' }]);
    t.script({});
    expect(await replyTo('turn off the kitchen light')).toBe(
      "I can't reach Home Assistant right now, so I sent it nothing.",
    );
    await ha.start();
    await ha.load(SAMPLE_HOME);
    expect(await replyTo('turn off the reading lamp')).toBe('Reading Lamp is off.');
    expect(await sent()).toEqual(['light.turn_off']);
  });
});
