import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkClaims, type DraftClaim } from '#features/evidence/answers/check-claims';
import { sentencesOf } from '#features/evidence/answers/sentences';
import { createFinder } from '#features/evidence/finding/create';
import { assemblePacket } from '#features/evidence/packets/packet';
import { answerOptionsSchema, type PacketItem } from '#features/evidence/protocol';
import { openRoot, type Shelf } from '#features/evidence/shelf';
import { altered, claiming, contains, EDITS, type Quotable } from '../claims/seed.ts';
import { type Chance, seeded } from '../faults/chance.ts';
import type { Suite } from '../figure.ts';

const CLAIMS = 1000;
const KINDS = ['altered', 'wrong-file', 'stale'] as const;
const LEAST_WORDS = 5;

interface Trial {
  shelf: Shelf;
  admitted: PacketItem[];
  quotables: Quotable[];
}

const fileOf = ({ root, path }: PacketItem): string => join(root, path);

async function accepts({ shelf, admitted }: Trial, claim: DraftClaim): Promise<boolean> {
  return (await checkClaims([claim], { ...shelf, admitted, maxCitations: 1 })).claims.length > 0;
}

async function trialFor(shelf: Shelf, text: string): Promise<Trial> {
  const { items: admitted } = await assemblePacket(shelf, answerOptionsSchema.parse({ text }));
  const quotables = admitted
    .flatMap((item) => sentencesOf(item).map(({ start, end }) => ({ item, quote: item.text.slice(start, end) })))
    .filter(({ quote }) => (quote.match(/\p{L}{2,}\s/gu)?.length ?? 0) >= LEAST_WORDS);
  return { shelf, admitted, quotables };
}

/** Whether a false claim of this kind is accepted. Undefined if the draw happened to make a true one. */
async function tryFalse(trial: Trial, kind: (typeof KINDS)[number], { item, quote }: Quotable, chance: Chance) {
  const before = readFileSync(fileOf(item), 'utf8');
  const other = chance.pick(trial.quotables);
  if (kind === 'altered') {
    const words = altered(chance, quote, other.quote);
    return contains(before, words) ? undefined : accepts(trial, claiming(item.id, words));
  }
  if (kind === 'wrong-file') {
    if (chance.odds(0.2)) return accepts(trial, claiming(`E${trial.admitted.length + 1}`, quote));
    const isTrue = contains(readFileSync(fileOf(other.item), 'utf8'), quote);
    return isTrue ? undefined : accepts(trial, claiming(other.item.id, quote));
  }

  const after = chance.pick(EDITS)(before, quote);
  if (after === before) return undefined;
  const { atime, mtime } = statSync(fileOf(item));
  if (after === null) rmSync(fileOf(item));
  else {
    writeFileSync(fileOf(item), after);
    utimesSync(fileOf(item), atime, mtime);
  }
  return accepts(trial, claiming(item.id, quote)).finally(() => writeFileSync(fileOf(item), before));
}

/** Seeded claims about real files, each false one beside the true one that it was made from. */
const claims: Suite = async ({ data, limit = CLAIMS, report, log }) => {
  const rows = readFileSync(join(data, 'evidence', 'issues.jsonl'), 'utf8')
    .trim()
    .split('\n');
  const issues: string[] = rows.map((row) => JSON.parse(row).issue);
  const scratch = mkdtempSync(join(tmpdir(), 'sayso-claims-'));
  const finder = createFinder({ indexDir: join(scratch, 'index') });
  try {
    const dir = join(scratch, 'files');
    mkdirSync(dir);
    for (const [index, text] of issues.entries())
      writeFileSync(join(dir, `${index}.${index % 2 ? 'md' : 'txt'}`), text);
    const shelf = { finder, roots: [await openRoot(dir)] };
    const made = await Promise.all(issues.map((text) => trialFor(shelf, text.split('\n')[0] as string)));
    const trials = made.filter(({ quotables }) => quotables.length > 0);

    const chance = seeded('claims');
    const accepted = { true: 0, altered: 0, 'wrong-file': 0, stale: 0 };
    for (let count = 0; count < limit; ) {
      const trial = chance.pick(trials);
      const [kind, source] = [KINDS[count % KINDS.length] as (typeof KINDS)[number], chance.pick(trial.quotables)];
      const slipped = await tryFalse(trial, kind, source, chance);
      if (slipped === undefined) continue;
      accepted[kind] += Number(slipped);
      accepted.true += Number(await accepts(trial, claiming(source.item.id, source.quote)));
      count++;
    }

    log(`${trials.length} packets over ${issues.length} files; accepted: ${JSON.stringify(accepted)}`);
    report({
      name: 'claims-false-accepted',
      ours: KINDS.reduce((sum, kind) => sum + accepted[kind], 0),
      unit: `of ${limit}`,
    });
    report({ name: 'claims-true-accepted', ours: accepted.true, unit: `of ${limit}` });
  } finally {
    await finder.close();
    rmSync(scratch, { recursive: true, force: true });
  }
};

export default claims;
