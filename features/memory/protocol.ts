import { z } from 'zod';
import { method } from '#protocol/method';
import { MAX_REQUEST_CHARACTERS } from '#protocol/turn';
import { MAX_FACT_CHARACTERS } from './limits.ts';

const factKindSchema = z.enum(['fact', 'preference']);
export type FactKind = z.infer<typeof factKindSchema>;

const factOriginSchema = z
  .enum(['asked', 'drawn', 'edited', 'imported'])
  .describe('The user asked to have it kept, said it in passing, wrote it in the panel or a terminal, or imported it.');
export type FactOrigin = z.infer<typeof factOriginSchema>;

/** In the order in which they get a place in the profile. A secret gets none. */
export const TOPICS = ['health', 'family', 'constraint', 'other', 'secret'] as const;
export type Topic = (typeof TOPICS)[number];

export const LISTED_KINDS = ['preference', 'fact', 'person', 'thing'] as const;
const nodeKindSchema = z.enum([
  ...LISTED_KINDS,
  'message',
  'conversation',
  'task',
  'instruction',
  'receipt',
  'checkpoint',
]);
export type NodeKind = z.infer<typeof nodeKindSchema>;

const nodeSchema = z.object({
  id: z.string(),
  kind: nodeKindSchema,
  text: z.string(),
  session: z.string().nullable().describe('Null when it belongs to every session.'),
  sharedFrom: z.string().nullable().describe('The session that a fact of every session came from.'),
  pinned: z.boolean().describe('A pinned fact has the first place in the profile.'),
  secret: z.boolean().describe('It may hold a password, a code or an identity number, so it is in no profile.'),
  at: z.string().describe('When it was said, or began to hold.'),
  until: z.string().nullable().describe('When a fact was replaced.'),
  origin: factOriginSchema.nullable(),
  role: z.enum(['user', 'assistant']).nullable(),
});
export type MemoryNode = z.infer<typeof nodeSchema>;

const linkTypeSchema = z.enum(['source', 'replaces', 'about', 'in', 'answers', 'ran', 'follows', 'starts-from', 'for']);
export type LinkType = z.infer<typeof linkTypeSchema>;

const linkSchema = z.object({
  type: linkTypeSchema,
  direction: z.enum(['out', 'in']).describe('`out` points from the memory that was asked for to `node`.'),
  node: nodeSchema,
});
export type MemoryLink = z.infer<typeof linkSchema>;

const session = z.string().trim().min(1).max(100).optional().describe("By default, the latest conversation's.");
const id = z
  .string()
  .regex(/^[\da-f][\da-f-]{3,35}$/i, "expected a memory's id, or at least its first four characters")
  .describe('An id, or the start of one.');
const factText = z
  .string()
  .trim()
  .max(MAX_FACT_CHARACTERS, `a fact holds at most ${MAX_FACT_CHARACTERS} characters`)
  .regex(/[\p{L}\p{N}]/u, 'the fact is empty');
const limit = (usual: number) => z.number().int().min(1).max(1000).default(usual);
const one = z.object({ memory: nodeSchema });

const methods = {
  'memory.list': method(
    'The preferences, facts, people and things that hold in a session, the latest first.',
    { session, kinds: z.array(z.enum(LISTED_KINDS)).default([...LISTED_KINDS]), limit: limit(200) },
    { memories: z.array(nodeSchema) },
  ),
  'memory.profile': method(
    "The facts that a session's prompts hold, oldest first.",
    { session },
    { memories: z.array(nodeSchema) },
  ),
  'memory.show': method(
    'One node of the memory graph, with its links.',
    { id },
    one.extend({ links: z.array(linkSchema) }),
  ),
  'memory.search': method(
    'What quick retrieval finds, best first.',
    {
      session,
      text: z.string().max(MAX_REQUEST_CHARACTERS),
      limit: limit(10),
      at: z.iso.datetime({ offset: true }).optional().describe('Stands for now.'),
      forModel: z
        .boolean()
        .optional()
        .describe(
          'Gives it as a prompt gets it: with no secret that the text does not ask for, and nothing outdated unmarked.',
        ),
    },
    {
      found: z.array(
        z.object({
          id: z.string(),
          externalId: z.string().nullable(),
          kind: z.string(),
          text: z.string(),
          role: z.enum(['user', 'assistant']).optional(),
          at: z.string(),
          score: z.number().describe('Comparable only within one search.'),
        }),
      ),
    },
  ),
  'memory.add': method(
    'Keep a fact or a standing preference. Without `kind`, its wording decides.',
    { session, text: factText, kind: factKindSchema.optional(), everywhere: z.boolean().optional() },
    one,
  ),
  'memory.correct': method(
    'Replace a fact or a preference. The old one stays as its history.',
    { id, text: factText },
    one,
  ),
  'memory.change': method(
    'Pin a fact to the profile or unpin it, or turn a fact into a preference or back.',
    { id, pinned: z.boolean().optional(), kind: factKindSchema.optional() },
    one,
  ),
  'memory.restore': method(
    'Make a replaced fact or preference hold again. The one that replaced it stays.',
    { id },
    one,
  ),
  'memory.notices': method(
    "What Sayso said about a session's facts that it replaced, until that is acknowledged. `replaced` has their ids.",
    { session, conversationId: z.guid().optional().describe('Stands for its session.') },
    { notices: z.array(z.object({ id: z.string(), text: z.string(), replaced: z.array(z.string()) })) },
  ),
  'memory.acknowledge': method('Mark notices as seen.', { ids: z.array(z.guid()).max(100) }, {}),
  'memory.move': method(
    'Give a fact or a preference to every session, or to one. By default a shared one goes back to where it came from.',
    { id, everywhere: z.boolean(), session },
    one,
  ),
  'memory.forget': method(
    "Erase a fact, a preference, a person, a thing, a message or a conversation, with its traces. With an earlier result's `offer` as the id, erase what that result named.",
    { id },
    {
      facts: z.number(),
      messages: z.number(),
      others: z.number().describe('How many other things, such as list items, went with an offer that was taken.'),
      further: z.array(z.string()).describe('The names of what else holds it. None of that is erased.'),
      offer: z.string().optional().describe('Stands for all of that, for an hour.'),
      outcome: z.string().describe('What was done, and what is out of reach.'),
      say: z.string().describe('That, and the question about what else holds it.'),
    },
  ),
  'memory.scrub': method(
    "Rewrite the database's files and the automatic backups now, so that no erased text is left in them.",
    {},
    {
      outOfReach: z.array(z.string()).describe("What in the home's `backups` folder could not be rewritten."),
    },
  ),
};

const bookmark = z.object({ sessionId: z.guid(), after: z.number().int().min(0) });

const localMethods = {
  'local.memory.import': method(
    'Import JSON Lines or a ChatGPT export. Returns once all of it is indexed.',
    { session, path: z.string() },
    { messages: z.number(), facts: z.number(), skipped: z.number() },
  ),
  'local.memory.export': method(
    "Write a session's messages and current facts to a new file, as JSON Lines.",
    { session, path: z.string() },
    { lines: z.number() },
  ),
  'local.memory.read': method(
    "One page of the same lines, with no file. Pass a result's `next` as `from`, until there is none.",
    { session, from: bookmark.optional() },
    { lines: z.string(), next: bookmark.optional() },
  ),
};

export const protocol = { methods, localMethods, topics: ['memory'], announcements: ['memory'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    memory: typeof protocol;
  }
}
