import { expect, test } from 'vitest';
import { understanding } from '#agent/sentences/understand';
import { languages } from '#language/files';
import { storeSentences } from './commands.ts';

const live = { state: 'live', hasPanel: true };
const habits = { name: 'habits', title: 'Habits', ...live };
const books = { name: 'reading-log', title: 'Books', previous: 1, ...live };

const sentencesFor = (installed: object[]) =>
  storeSentences({
    list: () => installed,
    removed: () => [{ name: 'plants', title: 'Pflanzen', revision: 2 }],
    roster: { tested: () => [{ store: 'budget', outline: { title: 'Budget' } }] },
  } as never);

const read = (text: string, installed = [habits, books]) =>
  understanding([sentencesFor(installed)], { allows: () => true, rulesOf: () => ({}) })(text, {
    language: 'en',
  } as never);

test.each(languages())('the %s templates are well formed', (language) => {
  expect(() => sentencesFor([]).grammar.check(language)).not.toThrow();
});

// Each row has the request in English, German, Spanish and French.
test.each([
  [
    'panel_open',
    { store: 'habits' },
    'Open my habit tracker.|Öffne meinen Gewohnheitstracker|Abre mi registro de hábitos|Ouvre mon suivi d’habitudes',
  ],
  [
    'panel_open',
    { store: 'reading-log' },
    'could you show me the reading log please|Zeig mir bitte das Books-Panel|muéstrame el panel de books|affiche le panneau Books',
  ],
  [
    'panel_close',
    { store: 'reading-log' },
    'close the books panel|Mach das Panel Books zu|cierra el panel Books|ferme le panneau books',
  ],
  ['panel_close', {}, 'Close all the panels|Schließe alle Panels|cierra todos los paneles|ferme tous les panneaux'],
  [
    'panel_open',
    { store: 'habits', size: 'large' },
    'make the habits panel bigger|mach das Habits-Panel größer|agranda el panel de hábitos|agrandis le panneau des habitudes',
  ],
  ['panel_open', { store: 'habits', size: 'normal' }, 'shrink habits|Habits verkleinern|reduce habits|réduis habits'],
  [
    'panel_open',
    { store: 'habits', position: 1 },
    'move the habits panel to the top|schieb Habits nach oben|pon habits arriba|mets habits en haut',
  ],
  [
    'store_list',
    {},
    'What apps do I have?|Welche Apps habe ich?|¿Qué aplicaciones tengo?|Quelles sont mes applications ?',
  ],
  [
    'store_publish',
    { name: 'budget' },
    'publish the budget store|Veröffentliche die Budget-App|publica la aplicación budget|publie l’application budget',
  ],
  [
    'store_rollback',
    { name: 'reading-log' },
    'roll back books|Setz Books auf die vorherige Version zurück|vuelve a la versión anterior de books|reviens à la version précédente de books',
  ],
  [
    'store_activate',
    { name: 'plants' },
    'bring the plants app back|Stell Pflanzen wieder her|recupera plants|restaure plants',
  ],
])('%s %j', async (tool, input, requests) => {
  for (const [index, text] of requests.split('|').entries()) {
    const language = ['en', 'de', 'es', 'fr'][index];
    expect(await read(text), text).toEqual({ calls: [{ tool, arguments: input }], language });
  }
});

test.each([
  'make me a habit tracker',
  'Bau mir einen Gewohnheitstracker',
  'hazme un registro de hábitos',
  "fais-moi un suivi d'habitudes",
])('"%s" installs the one that ships, unless it is installed', async (text) => {
  const calls = ['application_test', 'store_publish'].map((tool) => ({ tool, arguments: { name: 'habits' } }));
  expect(await read(text, [books])).toMatchObject({ calls });
  expect(await read(text)).toBeUndefined();
});

test.each([
  'open the garage',
  "don't open the habits panel",
  'open the habits panel and set a timer',
  'show me the panel',
  'show me my bad habits',
  'öffne Habits nicht',
  'roll back habits',
  'publish books',
  'open budget',
])('"%s" is left to others', async (text) => {
  expect(await read(text)).toBeUndefined();
});
