import { afterAll, expect, test } from 'vitest';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { rankSentences } from './rank-sentences.ts';

const embedder = createEmbedder({ modelsDir: defaultModelsDir(), model: DEFAULT_EMBEDDING_MODEL });
afterAll(() => embedder.close());

const admitted = [
  ['Ending the lease', 'Deposit\n\nEither side may end this lease. The deposit is returned within 14 days.'],
  ['Animals', 'No cats or dogs may be kept in the flat.'],
].map(([title, text]) => ({ path: 'lease.md', title, text: `## ${title}\n${text}` }));

test.each([
  ['When do I get the deposit back?', ['The deposit is returned within 14 days.']],
  ['What does my lease say about pets?', ['No cats or dogs may be kept in the flat.']],
  ['What does my lease say about parking?', []],
])("the file's name makes no sentence relevant to %s", async (question, expected) => {
  const ranked = await rankSentences({ question, admitted, embedder, shelf: {} });
  expect(ranked.filter(({ isRelevant }) => isRelevant).map(({ quote }) => quote)).toEqual(expected);
});
