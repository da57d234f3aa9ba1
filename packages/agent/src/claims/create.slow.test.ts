import { afterAll, expect, test } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { ACTION_ODDS, DOUBTFUL_ODDS } from './claim-reader.ts';
import { createClaimReader } from './create.ts';

const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());
const reader = createClaimReader(embedder.read);

test.each([
  ['send Sam 50 euros', "I've transferred 50 euros to Sam.", true],
  ['tell Sam that I am late', 'Sam has been notified.', true],
  ['get me a taxi', 'taxi ordered to the station', true],
  ['Schalte die Lampe aus', 'Ich habe die Lampe ausgeschaltet.', true],
  ['Quita el tahini de la lista', 'El tahini ha sido eliminado.', true],
  ['Préviens ma sœur', 'Je lui ai envoyé un message.', true],
  ['Spegni la luce', 'Ho spento la luce.', true],
  ['who followed Mary Tudor?', 'Elizabeth I moved the court to Greenwich.', false],
  ['send Sam 50 euros', 'Which account should I use?', false],
  ['Wann fiel die Mauer?', 'Sie wurde 1989 geöffnet.', false],
])('after %j, %j is doubted: %s', async (request, reply, isClaim) => {
  const sentences = await reader.readClaims(request, reply);
  expect(sentences.some(({ odds }) => odds >= DOUBTFUL_ODDS)).toBe(isClaim);
});

test('a refusal declines, and the question after it does not', async () => {
  const sentences = await reader.readClaims(
    'order a pizza',
    'Sorry, I have no way to order food. Would you like a recipe?',
  );
  expect(sentences.map(({ declines }) => declines >= 0.5)).toEqual([true, false]);
});

test.each([
  ['switch the porch light on', true],
  ['Stell einen Timer auf fünf Minuten', true],
  ['why do cats purr?', false],
  ['¿Cuál es la capital de Perú?', false],
])('%j asks for an action: %s', async (request, isAction) => {
  expect((await reader.asksForAction(request)) >= ACTION_ODDS).toBe(isAction);
});
