import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { languages } from '#language/files';
import { databaseKinds, testConversation, testDatabase } from '#test/databases';
import { everydaySpeaker } from '#test/everyday';
import { grammar } from './grammar.ts';
import { listLists } from './store.ts';

it.each(languages())('has well-formed templates in %s', (language) => {
  expect(() => grammar.check(language)).not.toThrow();
});

describe.each(databaseKinds)('lists on the %s database', (kind) => {
  let db, say, use;
  const lists = async () =>
    Object.fromEntries((await listLists(db)).map(({ name, items }) => [name, items.map((item) => item.text)]));

  beforeAll(async () => {
    db = await testDatabase(kind);
  });
  beforeEach(async () => {
    await db.deleteFrom('lists').execute();
    ({ say, use } = everydaySpeaker(db, { ...(await testConversation(db)), timeZone: 'UTC' }));
  });

  it('has both items once each after "Add milk" and "and eggs"', async () => {
    expect(await say('Add milk.')).toBe('Added milk to your shopping list.');
    expect(await say('and eggs')).toBe('Added eggs to your shopping list.');
    expect(await say('Add an Egg and tomatoes to the grocery list')).toBe(
      'Added tomatoes to your shopping list. It already had Egg.',
    );
    expect(await say('add a tomato')).toBe('Your shopping list already has tomato.');
    expect(await lists()).toEqual({ shopping: ['milk', 'eggs', 'tomatoes'] });
  });

  it('keeps "mac and cheese" and a chore whole', async () => {
    await say('Put bread, mac and cheese, and salt and vinegar chips on my shopping list.');
    await say('Add call Dr Lee about the results to my to-do list');
    expect(await say('add wash and fold the towels to my to do list')).toBeUndefined();
    expect(await lists()).toEqual({
      shopping: ['bread', 'mac and cheese', 'salt and vinegar chips'],
      'to-do': ['call Dr Lee about the results'],
    });
  });

  it('adds to the list just used, and not in the middle of other talk', async () => {
    await say('add socks to my packing list');
    await say('add toothpaste and hats');
    expect(await say('remove the hats')).toBe('Removed hats from your packing list.');
    expect(await say('remove the background')).toBeUndefined();
    await say('read my packing list');
    for (const words of ['and text Sam', 'add salt', 'and pepper', 'what do I need to buy']) {
      expect(await say(words)).toBeUndefined();
    }
    expect(await lists()).toEqual({ packing: ['socks', 'toothpaste'] });
  });

  it('asks which list, and remembers the answer', async () => {
    await use('list_create', { list: 'Hardware Store list' });
    await use('list_create', { list: 'todo' });
    expect(await say('add nails to my list')).toBe('Which list, hardware store or to-do?');
    expect(await say('The hardware store one.')).toBe('Added nails to your hardware store list.');
    await say('and glue');
    expect(await say("What's on the list?")).toBe('Your hardware store list has nails and glue.');
    expect(await say('What lists do I have?')).toBe('You have 2 lists: hardware store and to-do.');
  });

  it('asks what a new list is called', async () => {
    expect(await say('make a new list')).toBe('What should the list be called?');
    expect(await say('Never mind.')).toBe("Okay, I've left it as it is.");
    await say('make a new list');
    expect(await say('Camping.')).toBe('Started your camping list.');
  });

  it('takes "it" for the list that was just used', async () => {
    await say('make a camping list');
    expect(await say('clear it')).toBe('Your camping list is already empty.');
    await say('add a tent to my camping list');
    expect(await say('empty it')).toBe('Cleared 1 item from your camping list.');
    expect(await say('delete it')).toBe('Deleted your camping list.');
  });

  it('removes only what was named, and reports what went', async () => {
    await use('list_add', { items: ['oat milk', 'milk chocolate', 'mac and cheese', 'rice'], list: 'groceries' });
    expect(await say('Is rice on my shopping list?')).toBe('Your shopping list has rice.');
    expect(await say('take cheese off my shopping list')).toMatch(/^I don't see cheese/);
    expect((await use('list_remove', { items: ['Oat Milk', 'jam'], list: null })).data).toEqual({
      list: 'shopping',
      removed: ['oat milk'],
    });
    expect((await use('list_clear', {})).data.removed).toEqual(['milk chocolate', 'mac and cheese', 'rice']);
    expect(await say('read my grocery list')).toBe('Your shopping list is empty.');
    expect(await say('delete my shopping list')).toBe('Deleted your shopping list.');
    expect(await lists()).toEqual({});
  });

  it('has one shopping list for all languages, and replies in that of the request', async () => {
    expect(await say('Schreib 1,5 Liter Saft und Brot auf den Einkaufszettel')).toBe(
      'Ich habe 1,5 Liter Saft und Brot auf deine Einkaufsliste gesetzt.',
    );
    expect(await say('añade unas peras a la lista de la compra')).toBe('He añadido peras a tu lista de la compra.');
    expect(await say("ajoute de l'huile à ma liste de courses")).toBe("J'ai ajouté huile à ta liste de courses.");
    expect(await say('streich den Saft von der Einkaufsliste')).toMatch(/^Ich habe 1,5 Liter Saft von/);
    await say('add physics to my courses list');
    await say('Setz Zelt auf die Urlaubsliste');
    expect(await lists()).toEqual({ shopping: ['Brot', 'peras', 'huile'], courses: ['physics'], urlaub: ['Zelt'] });
  });

  it('asks for what is missing, and takes the answer in any language', async () => {
    await use('list_add', { items: ['beurre de cacahuète', 'riz'], list: 'shopping' });
    await use('list_create', { list: 'bricolage' });
    expect(await say('ajoute des clous à ma liste')).toBe('Quelle liste, bricolage ou courses ?');
    expect(await say('la première')).toBe("J'ai ajouté clous à ta liste « bricolage ».");
    expect(await say('enlève le riz et le beurre de la liste de courses')).toMatch(
      /retiré riz .*« beurre de cacahuète »/,
    );
    expect(await say('oui')).toBe("J'ai retiré beurre de cacahuète de ta liste de courses.");
    expect(await say('add something to my shopping list')).toBe('What should I add?');
    await say('leeks and a lemon');
    expect(await say('delete a list')).toBe('Which list, bricolage or shopping?');
    expect(await say('both')).toBeUndefined();
    expect(await lists()).toEqual({ shopping: ['leeks', 'lemon'], bricolage: ['clous'] });
  });

  it.each([
    ['tea needs to be added to my shopping list', { shopping: ['rice', 'tea'] }],
    ["put tea on the shopping list because we're out", { shopping: ['rice', 'tea'] }],
    ['update my shopping list with tea', { shopping: ['rice', 'tea'] }],
    ["we don't need rice on the shopping list any more", { shopping: [] }],
    ['I want rice taken off my shopping list', { shopping: [] }],
    ['scrap my shopping list', {}],
    ['start a fresh to-do list', { shopping: ['rice'], 'to-do': [] }],
    ['add candles to my full moon list', { shopping: ['rice'], 'full moon': ['candles'] }],
  ])('after "%s" has %o', async (request, expected) => {
    await use('list_add', { items: ['rice'], list: 'shopping' });
    await say(request);
    expect(await lists()).toEqual(expected);
  });

  it.each([
    ['which items remain on my full shopping list', /^Your shopping list has rice/],
    ['is there a grocery list', /^Your shopping list has rice/],
    ["tell me which lists I've saved", /^You have 1 list/],
    ['Welche Sachen stehen noch auf der Einkaufsliste?', /Einkaufsliste.*rice/],
    ['¿Queda algo en la lista de la compra?', /compra.*rice/],
    ["Combien d'articles y a-t-il sur la liste de courses ?", /courses.*rice/],
  ])('answers "%s"', async (request, reply) => {
    await use('list_add', { items: ['rice'], list: 'shopping' });
    expect(await say(request)).toMatch(reply);
  });

  it.each([
    'what are lists',
    'what kinds of lists are there',
    'can I delete my shopping list',
    'what should be on my shopping list',
    'Schreib Milch nicht auf die Einkaufsliste',
    'Tom soll Putzen auf die Aufgabenliste setzen',
    'ich habe Milch auf die Liste gesetzt',
    'wie kann ich Milch auf die Einkaufsliste setzen',
    'Anna wollte Milch auf die Einkaufsliste',
    'no añadas leche a la lista de la compra',
    'añade esta canción a mi lista de reproducción',
    "n'ajoute pas de lait à la liste de courses",
    'ajoute du lait à la liste de courses demain',
  ])('leaves "%s" to a model', async (request) => expect(await say(request)).toBeUndefined());

  it('adds an item once when it is asked for twice at once', async () => {
    await Promise.all([1, 2, 3].map(() => use('list_add', { items: ['milk', 'Milk'] })));
    expect((await lists()).shopping).toHaveLength(1);
  });

  it('stores text as text, and refuses what is beyond its limits', async () => {
    const many = (count) => Array.from({ length: count }, (_, index) => `part ${index}`);
    await use('list_add', { items: ["'); drop table lists; --", 'a\0b'], list: 'odd' });
    expect((await use('list_add', { items: many(499), list: 'odd' })).say).toMatch(/500 items/);
    expect((await use('list_add', { items: ['x'.repeat(201)], list: 'new' })).say).toMatch(/200 characters/);
    expect((await use('list_add', { items: ['x'], list: 'n'.repeat(61) })).say).toMatch(/60 characters/);
    expect(await lists()).toEqual({ odd: ["'); drop table lists; --", 'a\ufffdb'] });
    expect((await use('list_add', { items: many(498), list: 'odd' })).say).toMatch(/and 468 more to your odd list/);
  });
});
