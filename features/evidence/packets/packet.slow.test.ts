import fc from 'fast-check';
import { expect, test } from 'vitest';
import { estimateTokens } from '#models/tokens';
import { sha256 } from '#runtime/sha256';
import { FEES, LEASE, PETS, shelfWith } from '#test/evidence';
import { answerOptionsSchema } from '../protocol.ts';
import { openRoot } from '../shelf.ts';
import { compressPacket, keepingRelevantLines } from './compress.ts';
import { assemblePacket } from './packet.ts';
import { renderHeader, renderPacket } from './render.ts';
import { startSelection } from './selection.ts';

const shelf = await shelfWith({
  'lease.md': LEASE,
  'fees.md': FEES,
  'upload.ts': "import { pause } from './clock.ts';\n\nexport async function retryUpload() {\n  await pause(5);\n}\n",
  'clock.ts': 'export function pause(ms: number) {\n  return new Promise((done) => setTimeout(done, ms));\n}\n',
  '.env': 'KEY=1\n',
});
const packetFor = (text, options = {}, from = shelf) =>
  assemblePacket(from, answerOptionsSchema.parse({ text, ...options }));

test('a packet holds what its hits link to and import, unless the depth is 0', async () => {
  const { items } = await packetFor('guide dog consent');
  expect(items[0]).toMatchObject({ id: 'E1', why: 'ranked', text: expect.stringContaining(PETS) });
  expect(items.find(({ text }) => text.includes('Carpets'))).toMatchObject({ path: 'fees.md' });
  expect((await packetFor('retryUpload')).items.map(({ path }) => path)).toContain('clock.ts');
  expect((await packetFor('retryUpload', { depth: 0 })).items.map(({ why }) => why)).not.toContain('linked');
});

test('required evidence comes first and whole, or is an error', async () => {
  const { items } = await packetFor('pets', { require: ['fees.md:5'] });
  expect(items[0]).toMatchObject({ why: 'required', text: 'A lost key costs $30.' });
  await expect(packetFor('pets', { require: ['lease.md'], maxBytes: 200 })).rejects.toThrow('limit of 200 bytes');
  for (const name of ['absent.md', '.env', '../lease.md', 'fees.md:99'])
    await expect(packetFor('pets', { require: [name] })).rejects.toMatchObject({ code: 'refused' });
});

test("a single file's packet never reaches its neighbours", async () => {
  const alone = { ...shelf, roots: [await openRoot(`${shelf.dir}/lease.md`)] };
  expect(new Set((await packetFor('pets', {}, alone)).items.map(({ path }) => path))).toEqual(new Set(['lease.md']));
  await expect(packetFor('pets', { require: ['fees.md'] }, alone)).rejects.toThrow('not among the files');
});

test('an item that is cut has the digest of its lines as they are reopened, with Windows line ends too', async () => {
  const own = await shelfWith({ 'a.txt': 'Pets may stay in the garden.\r\n'.repeat(8) });
  const { items, receipt } = await packetFor('pets', { maxBytes: 220 }, own);
  expect(receipt.cut).toHaveLength(1);
  expect(await own.finder.reopen(items[0])).toMatchObject({ text: items[0].text, digest: items[0].digest });
});

const passage = (text, index) => {
  const place = { root: '/r', path: `${index}.md`, startLine: 1, endLine: text.split('\n').length };
  return { ...place, anchor: null, title: '', text, digest: sha256(text), fileDigest: '' };
};

test('whatever the limits, the text fits them and the receipt accounts for every passage', () => {
  const texts = fc.array(
    fc.array(fc.string({ unit: 'grapheme-composite' }), { minLength: 1 }).map((lines) => lines.join('\n')),
  );
  const size = fc.integer({ min: 20, max: 2000 });
  fc.assert(
    fc.property(
      texts,
      fc.record({ items: fc.integer({ min: 1, max: 8 }), bytes: size, tokens: size }),
      (all, limits) => {
        const { items, receipt, admit } = startSelection({ request: 'q', limits });
        for (const one of all.map(passage)) admit(one, { why: 'ranked' });
        const text = renderPacket({ request: 'q', items });
        expect(Buffer.byteLength(text)).toBe(receipt.used.bytes);
        expect(receipt.used.bytes).toBeLessThanOrEqual(limits.bytes);
        expect(estimateTokens(text)).toBeLessThanOrEqual(limits.tokens);
        expect(items.length).toBeLessThanOrEqual(limits.items);
        expect(receipt.selected.length + receipt.omitted.length).toBe(all.length);
        for (const item of items) {
          const lines = all[Number.parseInt(item.path, 10)].split('\n');
          expect(item.digest).toBe(sha256(lines.slice(0, item.endLine).join('\n')));
          expect(receipt.cut.find(({ id }) => id === item.id)?.lines ?? 0).toBe(lines.length - item.endLine);
        }
      },
    ),
    { seed: 7 },
  );
});

const BODY = 'Heading\nsome filler text\nmore filler text\ncats sleep\nall day\nclosing filler text';
const items = [0, 1, 2, 3, 4].map((index) => ({ ...passage(BODY, index), id: `E${index + 1}`, why: 'ranked' }));
const five = { request: 'cats', items };

test('compression keeps the request, locators and digests', async () => {
  const { text, ...rest } = await compressPacket(five, keepingRelevantLines('cats'));
  expect(rest).toEqual({ compressed: true, attempts: 1, sources: ['E1', 'E2', 'E3', 'E4', 'E5'] });
  for (const kept of ['Request: cats', 'cats sleep', ...items.map(renderHeader)]) expect(text).toContain(kept);
  expect(text).not.toContain('filler');
});

test('a compressor that drops a source gets half as many, only while that changes the prompt', async () => {
  const cutting = (length) => async (prompt) => prompt.slice(0, length).replaceAll('filler', '');
  expect(await compressPacket(five, cutting(400))).toMatchObject({
    compressed: true,
    attempts: 3,
    sources: ['E1', 'E2'],
  });
  const whole = { compressed: false, text: renderPacket(five) };
  expect(await compressPacket(five, cutting(20))).toMatchObject({ ...whole, attempts: 4 });
  const required = { ...five, items: items.map((item) => ({ ...item, why: 'required' })) };
  expect(await compressPacket(required, cutting(400))).toMatchObject({ ...whole, attempts: 1 });
  expect(await compressPacket(five, async (prompt) => prompt.slice(5))).toMatchObject(whole);
});
