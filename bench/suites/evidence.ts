import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createFinder } from '#features/evidence/finding/create';
import { createEmbedder, DEFAULT_EMBEDDING_MODEL } from '#models/embedding/create';
import { defaultModelsDir } from '#models/files';
import { measureIssues, measureQuestions } from '../evidence/accuracy.ts';
import { measureLargeFolder } from '../evidence/large-folder.ts';
import type { Suite } from '../figure.ts';

const suite: Suite = async (context) => {
  const { clones, log } = context;
  const scratch = mkdtempSync(join(tmpdir(), 'sayso-evidence-'));
  const embedder = createEmbedder({ model: DEFAULT_EMBEDDING_MODEL, modelsDir: defaultModelsDir() });
  const byWords = createFinder({ indexDir: join(scratch, 'by-words') });
  const withMeaning = createFinder({ indexDir: join(scratch, 'with-meaning'), embedder: () => embedder });
  try {
    await measureLargeFolder(context, scratch);
    if (!clones) return log('issues and questions were not run: give --clones DIR, a folder of their git clones');
    const setting = { ...context, clones, scratch, byWords };
    await measureQuestions(setting, withMeaning);
    await measureIssues(setting);
  } finally {
    await Promise.all([byWords.close(), withMeaning.close()]);
    await embedder.close();
    rmSync(scratch, { recursive: true, force: true });
  }
};

export default suite;
