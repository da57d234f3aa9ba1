import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { languages } from '#language/files';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { everydaySpeaker } from '#test/everyday';
import { grammar } from './language.ts';
import { dismissTimers, listTimers } from './store.ts';

describe.each(databaseKinds)('timers on the %s database', (kind) => {
  let db, say, use, conversationId;
  const wait = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
  const timers = () => listTimers(db, new Date());
  const labels = async () => (await timers()).map((timer) => timer.label);
  const newSpeaker = async () => everydaySpeaker(db, { ...(await testConversation(db)), timeZone: 'UTC' });

  beforeAll(async () => {
    db = await testDatabase(kind);
  });
  beforeEach(async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: new Date('2030-01-01T12:00:00Z') });
    await db.deleteFrom('timers').execute();
    const scope = await testConversation(db);
    conversationId = scope.conversationId;
    ({ say, use } = everydaySpeaker(db, { ...scope, timeZone: 'UTC' }));
  });
  afterEach(() => vi.useRealTimers());

  it('stores the deadline and the conversation, and is seen from other sessions', async () => {
    expect(await say('Set a timer for 5 minutes.')).toBe('Five minutes, starting now.');
    expect(await timers()).toMatchObject([
      {
        name: null,
        label: 'five-minute timer',
        state: 'running',
        endsAt: new Date('2030-01-01T12:05:00Z'),
        conversationId,
      },
    ]);
    wait(61);
    expect(await (await newSpeaker()).say('How long is left?')).toBe(
      'The five-minute timer has three minutes and fifty-nine seconds left.',
    );
  });

  it('takes the rest of a request that comes a breath after it', async () => {
    await say('Set a timer for 5 minutes.');
    wait(2);
    await say('And 30 seconds.');
    expect(await timers()).toMatchObject([{ remainingSeconds: 328 }]);
    await say('Set a timer for 10 minutes.');
    await say('For the pasta.');
    expect(await timers()).toMatchObject([{ name: null }, { name: 'pasta', seconds: 600 }]);
    await say('Set a timer for 3 minutes.');
    wait(60);
    expect(await say('For the eggs.')).toBeUndefined();
  });

  it('asks for how long, and then starts exactly one', async () => {
    expect(await say('Set a timer')).toBe('For how long?');
    expect(await say('Five minutes')).toBe('Five minutes, starting now.');
    expect(await say('Five minutes')).toBeUndefined();
    await say('Start a pasta timer.');
    expect(await say('For ten minutes, please.')).toBe('Pasta timer, ten minutes, starting now.');
    expect(await labels()).toEqual(['five-minute timer', 'pasta timer']);
  });

  it.each(['The pasta one.', 'the second one', 'pasta', 'the last one', 'the ten-minute one'])(
    'asks which timer, and takes "%s"',
    async (answer) => {
      await say('set an egg timer for 3 minutes');
      await say('a 10-minute pasta timer');
      expect(await say('cancel the timer')).toBe('Which timer, egg or pasta?');
      expect(await say(answer)).toBe('Cancelled the pasta timer.');
      expect(await labels()).toEqual(['egg timer']);
    },
  );

  it('keeps the length through the question, and tells twins apart', async () => {
    await say('timer 5 minutes');
    wait(60);
    await say('timer 5 minutes');
    expect(await say('add another minute to the timer')).toBe(
      'Which timer, five-minute with four minutes left or five-minute with five minutes left?',
    );
    await say('the second one');
    expect((await timers()).map((timer) => timer.remainingSeconds)).toEqual([240, 360]);
  });

  it('holds its time while paused', async () => {
    await say('set a timer for 10 minutes');
    wait(60);
    expect(await say('pause timer')).toBe('Paused the ten-minute timer, with nine minutes left.');
    wait(3600);
    await say('take 2 minutes off the timer');
    expect(await say('timer status')).toBe('The ten-minute timer is paused with seven minutes left.');
    expect(await say('start the timer')).toBe('Resumed the ten-minute timer, with seven minutes left.');
    wait(420);
    expect(await timers()).toMatchObject([{ state: 'ringing' }]);
  });

  it('takes "it" for the timer just set, and for no other', async () => {
    await say('set a rice timer for 20 minutes');
    await say('set a timer for 5 minutes');
    expect(await say('cancel it')).toBe('Cancelled the five-minute timer.');
    expect(await say('cancel it')).toBeUndefined();
    expect(await say('set a timer for 30 days')).toBe('The longest timer is seven days.');
    expect(await say('cancel it')).toBeUndefined();
    expect(await labels()).toEqual(['rice timer']);
  });

  it.each(['Stop.', 'Okay.', 'dismiss', 'Jarvis, stop the timer!'])(
    'dismisses only what rings on "%s"',
    async (words) => {
      await say('set a tea timer for 1 minute');
      await say('set a roast timer for 1 hour');
      wait(600);
      expect(await say(words)).toBe('Stopped the tea timer.');
      expect(await labels()).toEqual(['roast timer']);
    },
  );

  it('leaves "stop" and "okay" alone while nothing rings', async () => {
    for (const words of ['stop', 'stop it', 'okay', 'dismiss']) {
      await say('timer 5 minutes');
      expect(await say(words)).toBeUndefined();
    }
    expect(await dismissTimers(db, new Date(), (await timers())[0].id)).toEqual([]);
    await say('cancel all my timers');
    expect(await timers()).toEqual([]);
  });

  it.each([
    ['an hour and a half timer', 5400],
    ['Set a half-hour timer.', 1800],
    ['set a second timer for two and a half minutes', 150],
    ['set a timer for a quarter of an hour', 900],
    ['Start a thirty-second timer', 30],
    ['Set a timer for 1 hour, 20 minutes.', 4800],
  ])('starts "%s"', async (words, seconds) => {
    await say(words);
    expect(await timers()).toMatchObject([{ seconds, name: null }]);
  });

  it.each([
    [
      ['Stell einen Nudeltimer', 'Für wie lange?'],
      ['zehn Minuten', 'Nudel-Timer, 10 Minuten, ab jetzt.'],
      ['Timer auf eine Viertelstunde', '15 Minuten, ab jetzt.'],
      ['Lösch bitte mal den Timer', 'Welcher Timer: Nudel oder 15-Minuten?'],
      ['den zweiten', 'Ich habe den 15-Minuten-Timer gelöscht.'],
    ],
    [
      ['Pon un temporizador para la pasta', '¿De cuánto tiempo?'],
      ['de diez minutos', 'Temporizador de pasta, 10 minutos, en marcha.'],
      ['temporizador de hora y media', 'Temporizador de una hora y 30 minutos, en marcha.'],
      ['¿Cuánto le queda a la pasta?', 'El temporizador de pasta termina en 10 minutos.'],
      ['cancélalo', 'He cancelado el temporizador de pasta.'],
    ],
    [
      ['Mets un minuteur pour les pommes dauphines', 'Pour combien de temps ?'],
      ["un quart d'heure", "Minuteur pommes dauphines, 15 minutes, c'est parti."],
      ['annule le minuteur pommes', "Il n'y a pas de minuteur « pommes ». Tu veux dire le minuteur pommes dauphines ?"],
      ['oui', "J'ai annulé le minuteur pommes dauphines."],
    ],
  ])('replies in the language of %j', async (...exchanges) => {
    for (const [request, reply] of exchanges) expect(await say(request)).toBe(reply);
  });

  it.each(languages())('has well-formed sentences in %s', (language) => {
    expect(() => grammar.check(language)).not.toThrow();
  });

  it.each(['No, make it twelve.', 'nein, lieber zwölf Minuten', 'no, mejor doce', 'non, plutôt douze minutes'])(
    'replaces the timer just set on "%s"',
    async (words) => {
      await say('set a rice timer for 10 minutes');
      await say(words);
      expect(await timers()).toMatchObject([{ name: 'rice', seconds: 720 }]);
    },
  );

  it("reads a model's length in any language, and asks for one that is missing", async () => {
    await use('timer_start', { duration: 'anderthalb Stunden', name: 'the Roast timer' });
    expect(await timers()).toMatchObject([{ name: 'Roast', seconds: 5400 }]);
    await expect(use('timer_start', { duration: '5 minutes at noon' })).rejects.toThrow(/duration needs/);
    expect((await use('timer_extend', {})).say).toBe('For how long?');
  });

  it.each(['cancel the pasta timer and the 5 minute timer', 'the 5 minute timer', 'mets un minuteur à 17h30'])(
    'starts no timer for "%s"',
    async (words) => {
      await say('set a pasta timer for 10 minutes');
      expect(await say(words)).toBeUndefined();
    },
  );

  it('extends a ringing timer from now', async () => {
    await say('timer 1 minute');
    wait(500);
    expect(await say('two more minutes')).toBe('The one-minute timer now has two minutes left.');
  });

  it('refuses what is beyond its limits, and changes nothing', async () => {
    await use('timer_start', { seconds: 60, name: 'Eggs' });
    const before = await timers();
    expect(await say('set an egg timer for 2 minutes')).toMatch(/Cancel it first/);
    expect(await say('shorten the timer by 5 minutes')).toMatch(/can't take that much off/);
    expect(await say('extend the timer by 7 days')).toMatch(/longest timer/);
    expect(await say('cancel the soup timer')).toBe("There's no soup timer, only the Eggs timer.");
    expect((await use('timer_start', { seconds: -5, name: null })).say).toMatch(/shortest/);
    expect((await use('timer_start', { seconds: 5, name: 'x'.repeat(61) })).say).toMatch(/60 characters/);
    expect(await timers()).toEqual(before);
  });

  it('keeps to twenty timers when they are started at once', async () => {
    await Promise.all(Array.from({ length: 24 }, () => use('timer_start', { seconds: 60 })));
    expect(await timers()).toHaveLength(20);
  });
});
