import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createClauseSplitter } from './clauses.ts';

function split(chunks, language = 'en') {
  const splitter = createClauseSplitter({ language });
  return [...[chunks].flat().flatMap((chunk) => splitter.push(chunk)), ...splitter.end()];
}
const clauses = (text, language?) => split(text, language).map((clause) => clause.spoken);
const said = (text, language?) => clauses(text, language).join(' ');

describe('cutting', () => {
  it.each([
    ['Yes.', ['Yes.']],
    ['Sure. It is done. Anything else?', ['Sure. It is done.', 'Anything else?']],
    ['It is cold today, so take a coat, please.', ['It is cold today,', 'so take a coat, please.']],
    ['The next train leaves soon from platform two.', ['The next train leaves soon', 'from platform two.']],
    ['The last train home is at ten.', ['The last train home', 'is at ten.']],
    ['I think that it is in the car.', ['I think that it is in the car.']],
    ['You will be seeing Dr. Smith. Good luck.', ['You will be seeing Doctor Smith.', 'Good luck.']],
    ['It was all written by J. K. Rowling.', ['It was all written', 'by J K Rowling.']],
    ['The big day is March 3, 2027.', ['The big day is March third, twenty twenty-seven.']],
    ['Do have a look [here, and there. Now](https://a.org/b,c).', ['Do have a look here, and there. Now.']],
  ])('cuts %j', (text, expected) => expect(clauses(text)).toEqual(expected));

  it('gives the first clause as soon as its comma arrives', () => {
    expect(createClauseSplitter().push('It is cold today,')).toEqual([
      { spoken: 'It is cold today,', start: 0, end: 17 },
    ]);
  });

  it('cuts scripts that have no spaces', () => {
    expect(clauses('今日はとてもいい天気ですね。散歩しましょう。', 'ja')).toHaveLength(2);
  });

  it.each(['a ', '[', '[a ', '*', '1', '1,', '. ', '<', '\n', '😀'])(
    'keeps clauses short in a long run of %j',
    (unit) => {
      const lengths = split(`Some ${unit.repeat(20_000)}`).map((clause) => clause.spoken.length);
      expect(Math.max(...lengths)).toBeLessThan(20_000);
    },
  );
});

describe('natural speech', () => {
  it.each([
    ['3.5 or 1,000 or .5', 'three point five or one thousand or zero point five.'],
    ['The 21st and 102nd', 'The twenty-first and one hundred second.'],
    ['In 1066, 1905 and 2000', 'In ten sixty-six, nineteen oh five and two thousand.'],
    ['The 1980s', 'The nineteen eighties.'],
    ['1234 items', 'one thousand two hundred thirty-four items.'],
    ['At 7:05 pm or 9 a.m. or 14:30 or 6:00', "At seven oh five PM or nine AM or fourteen thirty or six o'clock."],
    ['On 2027-01-02', 'On January second, twenty twenty-seven.'],
    ['On 4 July or Jan. 5', 'On the fourth of July or January fifth.'],
    [
      '$1, $4.50, £0.01 and €2.5 million',
      'one dollar, four dollars and fifty cents, one penny and two point five million euros.',
    ],
    ['At 3:45 PM. Then go', 'At three forty-five PM. Then go.'],
    ['C# in the U.S. on 12/25/2024', 'C sharp in the US on twelve twenty-five twenty twenty-four.'],
    ['Call +44 20 7946', 'Call plus four four, two zero, seven nine four six.'],
    ['Up 12.5%', 'Up twelve point five percent.'],
    ['-3°C, 1 km and 80 km/h', 'minus three degrees Celsius, one kilometre and eighty kilometres per hour.'],
    ['Wait 5-10 min', 'Wait five to ten minutes.'],
    ['Add 1 1/2 cups', 'Add one and one half cups.'],
    ['Call 555-0142', 'Call five five five, zero one four two.'],
    ['Node v20.19.2 plays MP3', 'Node v twenty point nineteen point two plays MP three.'],
    ['2 * 3 < 7 &amp; so on', 'two times three less than seven and so on.'],
    ['See https://www.example.org/a_b?c=1.', 'See example.org.'],
    ['Mail ann@example.org', 'Mail ann@example.org.'],
  ])('says %j', (text, expected) => expect(said(text)).toBe(expected));

  it.each([
    ['It is –5°C, or `-5`', 'It is minus five degrees Celsius, or minus five.'],
    ['From -5 to −2, ±1', 'From minus five to minus two, plus or minus one.'],
    ['10 - 3', 'ten minus three.'],
    ['3 - 10 is -7', 'three minus ten is minus seven.'],
    ['10-3=7', 'ten minus three equals seven.'],
    ['2*3*4 / 6 + 2^3', 'two times three times four divided by six plus two to the power of three.'],
    ['Wait 5 - 10 min', 'Wait five to ten minutes.'],
    ['Open 9:00 - 17:30', "Open nine o'clock to seventeen thirty."],
    ['Rome - a city', 'Rome, a city.'],
    ['Press # and then *', 'Press hash and then star.'],
    ['Use the # key, `/` or Ctrl+C', 'Use the hash key, slash or Ctrl plus C.'],
    ['Dial *67', 'Dial star six seven.'],
    ['She is #1', 'She is number one.'],
    ['| Wifi | ✅ |\n| Pool | ❌ |\n| Gym | ✔️ Yes |', 'Wifi, yes. Pool, no. Gym, Yes.'],
    ['It is all done! ✅', 'It is all done!'],
    ['Call 911', 'Call nine one one.'],
    ['Dial 999 or 112', 'Dial nine nine nine or one one two.'],
    ['Beverly Hills 90210', 'Beverly Hills nine zero two one zero.'],
    ['WWII in 4x3', 'World War two in four times three.'],
    ['Call all 112 guests', 'Call all one hundred twelve guests.'],
    ['900 + 11 = 911', 'nine hundred plus eleven equals nine hundred eleven.'],
    ['It is 555-0100', 'It is five five five, zero one zero zero.'],
    ['About 500-1000 people', 'About five hundred to one thousand people.'],
    ['Your home zip code is 90210', 'Your home zip code is nine zero two one zero.'],
    ['Austin, TX 78701', 'Austin, TX seven eight seven zero one.'],
    ['London SW1A 1AA', 'London S W one A, one A A.'],
    ['World War II and World War I ended', 'World War two and World War one ended.'],
    ['Henry VIII, Elizabeth I and Rocky IV', 'Henry the eighth, Elizabeth the first and Rocky four.'],
    ['Tell Charles I said hi to Malcolm X', 'Tell Charles I said hi to Malcolm X.'],
  ])('keeps the meaning of %j', (text, expected) => expect(said(text)).toBe(expected));

  it.each([
    ['de', 'Wir treffen uns am 3. Mai für **3,50** €.', 'Wir treffen uns am dritten Mai für 3 Euro und 50 Cent.'],
    ['de', 'Am 03.05.2027 um 14:30 Uhr: –1 °C', 'Am dritten Mai 2027 um 14 Uhr 30: minus ein Grad Celsius.'],
    ['de', 'Das ist ja am 3.5. um 8:00', 'Das ist ja am dritten Mai um 8 Uhr.'],
    ['de', 'Wähle 112 und drücke #', 'Wähle eins eins zwei und drücke Raute.'],
    ['de', 'Das war Heinrich VIII. von England', 'Das war Heinrich der achte von England.'],
    ['de', 'Weg 1, 10115 Berlin', 'Weg 1, eins null eins eins fünf Berlin.'],
    ['es', '10 - 3 = 7 ✅', '10 menos 3 igual a 7, sí.'],
    ['es', 'Felipe VI, siglo XXI, 2027-05-03', 'Felipe sexto, siglo 21, 3 de mayo de 2027.'],
    ['es', 'Llama al 112', 'Llama al uno uno dos.'],
    ['fr', 'Le 01/05/2027 à 14 h 30, 1\u202f234,5 km', 'Le 1er mai 2027 à 14 heures 30, 1234,5 kilomètres.'],
    ['fr', 'Louis XIV, François Ier, le XXe siècle', 'Louis 14, François premier, le 20ème siècle.'],
    ['fr', 'Appelez le 06 12 34 56 78', 'Appelez le zéro six, 12, 34, 56, 78.'],
    ['it', 'Sono -5 °C', 'Sono -5 °C.'],
  ])('says in %s %j', (language, text, expected) => expect(said(text, language)).toBe(expected));

  it.each([
    ['en', 'Use UTC-5 or GMT+05:30', 'Use UTC minus five or GMT plus five thirty.'],
    ['en', 'Type O- or AB-', 'Type O minus or AB minus.'],
    ['de', 'Blutgruppe 0-, UTC-03:00', 'Blutgruppe 0 minus, UTC minus 3.'],
    ['es', 'El grupo O- es raro en UTC-5', 'El grupo O menos es raro en UTC menos 5.'],
    ['fr', 'Groupe A-, UTC-5', 'Groupe A moins, UTC moins 5.'],
    ['en', 'So we know that 5! = 120', 'So we know that five factorial equals one hundred twenty.'],
    ['de', 'Das ist also 12 : 4 = 3', 'Das ist also 12 geteilt durch 4 gleich 3.'],
    ['es', '5! / 3! = 20 y 12:4 = 3', '5 factorial entre 3 factorial igual a 20 y 12 entre 4 igual a 3.'],
    ['fr', '3! = 6 et 12 : 4 = 3', '3 factorielle égale 6 et 12 divisé par 4 égale 3.'],
    ['en', 'Hit Ctrl+- or `Cmd+/`', 'Hit Ctrl plus minus or Cmd plus slash.'],
    ['en', 'Press / to search, or ? for help', 'Press slash to search, or question mark for help.'],
    ['de', 'Drücke Strg+- oder ? für Hilfe', 'Drücke Strg plus Minus oder Fragezeichen für Hilfe.'],
    ['es', 'Pulsa / para buscar o ? para ayuda', 'Pulsa barra para buscar o interrogación para ayuda.'],
    [
      'fr',
      'Appuyez sur / pour chercher ou ? pour aider',
      "Appuyez sur barre oblique pour chercher ou point d'interrogation pour aider.",
    ],
    ['en', '| Wifi | ☐ |\n| Pool | × |\n☐ Milk', 'Wifi, no. Pool, no. not checked, Milk.'],
    ['de', '|Pool|×|☐|', 'Pool, nein, nein.'],
    ['es', '| Wifi | × | ☐ |', 'Wifi, no, no.'],
    ['fr', '| Wifi | × | ☐ |', 'Wifi, non, non.'],
    ['en', '**Police:** 110, ambulance: 119', 'Police: one one zero, ambulance: one one nine.'],
    ['de', 'Polizei: 117, Feuerwehr: 118', 'Polizei: eins eins sieben, Feuerwehr: eins eins acht.'],
    ['es', 'Bomberos: 080', 'Bomberos: cero ocho cero.'],
    [
      'es',
      'Llama al 091 o al 612 345 678',
      'Llama al cero nueve uno o al seis uno dos, tres cuatro cinco, seis siete ocho.',
    ],
  ])('keeps the sign, key, mark or phone number in %s %j', (language, text, expected) =>
    expect(said(text, language)).toBe(expected),
  );

  it.each([
    ['en', 'We saw all the A- and B-list stars', /minus/],
    ['de', 'Die A-, B- und C-Klasse', /minus/],
    ['es', 'A- Primera opción', /menos/],
    ['en', 'From 9:00 UTC-11:00 UTC', /minus/],
    ['en', 'Yes, 2 + 2 = 4! You got 5! Well done', /factorial/],
    ['de', 'Es steht 2 : 1 um 12:30', /geteilt/],
    ['fr', 'Étape 1 : 4 + 5 = 9', /divisé/],
    ['fr', 'Quelle touche ? Pour quoi faire ?', /interrogation/],
    ['en', 'Press Start and - if it works - wait', /minus/],
    ['en', '| × | 1 | 2 |\n| 2 × 3 | 6 |', /\bno\b/],
    ['en', 'Police: 110 officers', /one one/],
    ['es', 'Llama al 112 o paga 100 000', /cero/],
  ])('reads nothing into %s %j', (language, text, misreading) => expect(said(text, language)).not.toMatch(misreading));

  it('says the division of every quotient that is written with a colon, wherever the clause would end', () => {
    const language = fc.constantFrom(['en', 'divided'], ['de', 'geteilt'], ['es', 'entre'], ['fr', 'divisé']);
    const factor = fc.integer({ min: 1, max: 99 });
    fc.assert(
      fc.property(language, factor, factor, fc.nat(6), ([code, divided], a, b, lead) => {
        expect(said(`${'bla '.repeat(lead)}${a * b} : ${a} = ${b}`, code)).toContain(divided);
      }),
      { seed: 7 },
    );
  });

  it('says the sign of every negative number and the operator of every subtraction', () => {
    const language = fc.constantFrom(['en', 'minus'], ['de', 'minus'], ['es', 'menos'], ['fr', 'moins']);
    fc.assert(
      fc.property(language, fc.nat(9999), fc.nat(9999), fc.constantFrom(...'-–−'), ([code, minus], a, b, sign) => {
        expect(said(`${sign}${a} ${sign} ${b} = ${sign}${a + b}`, code).split(minus)).toHaveLength(4);
      }),
      { seed: 7 },
    );
  });

  it('reads out no markup and loses no word of bold text, a link, a table, code and emoji', () => {
    const reply = [
      '## Your plan 🎉',
      '**Pack light, and leave early.** See [the map](https://example.org/map) 👍🏽',
      '- [x] tickets',
      '1. Run `npm_install`',
      '',
      '| Day | City |',
      '| :-- | --- |',
      '| Monday | _Rome_ |',
      '```js',
      'print("hello");',
      '```',
      '> Enjoy!',
    ].join('\n');
    expect(said(reply)).toBe(
      'Your plan. Pack light, and leave early. See the map. tickets. one, Run npm install. Day, City. Monday, Rome. print hello. Enjoy!',
    );
  });
});

describe('any reply', () => {
  const options = { seed: 7, numRuns: 300 };
  const word = fc.constantFrom('apple', 'river', 'and', 'with', 'green', 'walks');
  const marked = fc.constantFrom(
    'W',
    'W',
    'W,',
    'W.',
    '**W**',
    '_W_',
    '`W`',
    '[W](http://x.org/a,b)',
    '\n- W',
    '\n# W',
    '| W |',
    'W 😀',
  );
  const prose = fc.array(fc.tuple(word, marked), { minLength: 1, maxLength: 60, size: 'max' });
  const render = (words) => words.map(([text, form]) => form.replace('W', text)).join(' ');
  const noise = fc.string({
    unit: fc.constantFrom(...'ab 019 \n.,:-/$%*`[]()<>|#&😀。', 'st', 'pm', 'May '),
    size: 'large',
  });
  const reply = fc.oneof(prose.map(render), noise, fc.string({ unit: 'binary' }));

  it('is cut the same way however it arrives', () => {
    fc.assert(
      fc.property(reply, fc.integer({ min: 1, max: 9 }), (text, size) => {
        expect(split(text.match(RegExp(`.{1,${size}}`, 'gs')) ?? [])).toEqual(split(text));
      }),
      options,
    );
  });

  it('has adjoining clauses with no digit or markup left in them', () => {
    fc.assert(
      fc.property(reply, (text) => {
        let offset = 0;
        for (const { spoken, start, end } of split(text)) {
          expect([start, end > start, end <= text.length]).toEqual([offset, true, true]);
          expect(spoken).not.toMatch(/[\d*`#|[\]]/);
          offset = end;
        }
      }),
      options,
    );
  });

  it('keeps every word in order, within its own offsets, and starts with at least four', () => {
    const wordsOf = (text) => text.replace(/\(http.*?\)/g, '').match(/[a-z]+/g);
    fc.assert(
      fc.property(prose, (words) => {
        const text = render(words);
        const all = split(text);
        expect(all.flatMap((clause) => wordsOf(clause.spoken))).toEqual(words.map(([plain]) => plain));
        expect(wordsOf(all[0].spoken).length).toBeGreaterThanOrEqual(Math.min(4, words.length));
        for (const { spoken, start, end } of all) expect(wordsOf(text.slice(start, end))).toEqual(wordsOf(spoken));
      }),
      options,
    );
  });
});
