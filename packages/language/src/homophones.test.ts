import fc from 'fast-check';
import { expect, test } from 'vitest';
import { languages } from './files.ts';
import { homophonesOf } from './homophones.ts';

const PAIRS = {
  same: {
    en: 'walk/wok whole/hall flower/flour knight/night sealing/ceiling plain/plane meet/meat sail/sale pare/pair write/right by/buy Phil/fill cell/sell weight/wait',
    de: 'Wahl/Wal Saite/Seite Rad/Rat Meer/mehr viel/fiel Lied/Lid Lerche/Lärche',
    es: 'hola/ola vaca/baca casa/caza valla/vaya ves/vez',
    fr: 'vert/verre mer/mère pain/pin seau/sot cent/sans salle/sale thym/teint',
  },
  near: { en: 'bad/bed plane/plan win/wine batter/better', de: 'Stall/Stahl', es: 'peso/piso', fr: 'pain/pont' },
  other: {
    en: 'walk/work shopping/chocolate hall/wall room1/room2 on/off',
    de: 'Küche/Kirche',
    es: 'pero/perro',
    fr: 'poison/bois',
  },
};
const cases = Object.entries(PAIRS).flatMap(([kind, byLanguage]) =>
  Object.entries(byLanguage).flatMap(([language, pairs]) =>
    pairs.split(' ').map((pair) => [...pair.split('/'), kind, language]),
  ),
);

test.each(cases)('"%s" and "%s" are %s in %s', (heard, name, kind, language) => {
  const { names, isSame } = homophonesOf(heard, [name], language);
  expect(names.length === 0 ? 'other' : isSame ? 'same' : 'near').toBe(kind);
});

test('a name sounds like itself in any case, and likeness goes both ways', () => {
  const word = fc.stringMatching(/^[a-zäéñ]{3,7}$/);
  fc.assert(
    fc.property(word, word, fc.constantFrom(...languages()), (one, other, language) => {
      const own = homophonesOf(one.toUpperCase(), [one], language);
      expect(own.isSame || !/[^h]/.test(one)).toBe(true);
      const [there, back] = [homophonesOf(one, [other], language), homophonesOf(other, [one], language)];
      expect([there.isSame, there.names.length]).toEqual([back.isSame, back.names.length]);
    }),
    { seed: 19, numRuns: 300 },
  );
});
