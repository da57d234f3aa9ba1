import { z } from 'zod';
import { method } from '#protocol/method';
import { panelEvents, panelMethods } from './panels/protocol.ts';

export const storeNameSchema = z
  .string()
  .regex(/^[a-z][a-z\d-]{0,27}$/, 'expected up to 28 lower-case letters, digits and hyphens, starting with a letter');

const revision = z.number().int().min(1).max(1e9);
const named = z.object({ name: storeNameSchema });
const sentences = z.array(z.string());

export const storeParametersSchema = z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]));
export type StoreParameters = z.infer<typeof storeParametersSchema>;

const storeSummarySchema = z.object({
  name: z.string(),
  revision: z.number().describe('The one that is activated, or else the latest.'),
  latest: z.number(),
  previous: z.number().nullable().describe('What a rollback would activate.'),
  title: z.string(),
  description: z.string(),
  state: z.enum(['live', 'published', 'set-aside']),
  cause: z.string().optional().describe('Why it was set aside.'),
  startsUp: z.boolean(),
  hasPanel: z.boolean(),
  grants: sentences,
  functions: z.array(z.object({ name: z.string(), description: z.string(), effect: z.enum(['read', 'change']) })),
});
export type StoreSummary = z.infer<typeof storeSummarySchema>;

const removedStoreSchema = z.object({
  name: z.string(),
  title: z.string(),
  revision: z.number().nullable().describe('What activating it brings back. Null if only its data was kept.'),
  bytes: z.number().describe('Of its data.'),
});
export type RemovedStore = z.infer<typeof removedStoreSchema>;

const storePlanSchema = z.object({
  replaces: z.number().nullable().describe('The latest revision.'),
  newGrants: sentences.describe('What the activated revision may not do and this one may, each to follow "It may".'),
  edits: sentences.describe('What else it changes, each to follow "It".'),
});
export type StorePlan = z.infer<typeof storePlanSchema>;

const storeTestSchema = z.object({
  id: z.string().describe('The receipt, which publishing needs.'),
  name: z.string(),
  digest: z.string().describe('Of the files that were tested.'),
  basedOn: z.number().nullable().describe('The revision that the files were an edit of.'),
  passed: z.boolean(),
  checks: z.array(z.object({ name: z.string(), passed: z.boolean(), error: z.string().optional(), logs: sentences })),
  plan: storePlanSchema.nullable().describe('What to show for approval, if it passed.'),
});
export type StoreTest = z.infer<typeof storeTestSchema>;

const done = z.object({ name: z.string(), revision: z.number(), say: z.string() });
export type StoreChange = z.infer<typeof done>;

export const preferenceSchema = z
  .enum(['shelved', 'current'])
  .describe('Which values to keep, where those that a rollback shelved clash with the current ones.');
export type Preference = z.infer<typeof preferenceSchema>;

const storeClashSchema = z.object({
  say: z.string(),
  count: z.number(),
  values: z
    .array(z.object({ key: z.string(), shelved: z.string().nullable(), current: z.string().nullable() }))
    .describe('The first few, each as the start of its JSON. Null is no value.'),
});
export type StoreClash = z.infer<typeof storeClashSchema>;

const storeOfferSchema = z.object({
  revision: z.number(),
  question: z.string().describe('To follow "Shall I".'),
  plan: storePlanSchema,
  pin: z.string().describe('Differs whenever the question or the plan would.'),
  clash: storeClashSchema.nullable().describe('If there is one, the change needs `prefer`.'),
});
export type StoreOffer = z.infer<typeof storeOfferSchema>;

const approval = {
  prefer: preferenceSchema.optional(),
  pin: z
    .string()
    .max(200)
    .optional()
    .describe('From `store.offer`. The change is refused unless it is still that one.'),
};

export const storePublicationSchema = z.object({
  testId: z.guid(),
  replaces: revision.nullable().describe('The revision that was edited, or null for a new Store.'),
  approved: sentences.max(1000).default([]).describe("The plan's new grants, as the user was shown them."),
  join: z.boolean().default(true).describe('Also join start-up.'),
  activate: z.boolean().default(true).describe('Also activate it, in the same transaction.'),
  prefer: preferenceSchema.optional(),
});

const methods = {
  'store.list': method(
    'Published Stores, and removed ones whose data is kept.',
    {},
    { stores: z.array(storeSummarySchema), removed: z.array(removedStoreSchema) },
  ),
  'store.revision.list': method("A Store's revisions, the latest first.", named, {
    revisions: z.array(z.object({ revision: z.number(), digest: z.string(), at: z.string() })),
  }),
  'store.call': method(
    "Call a Store's function. With `revision`, it is refused unless that one is live.",
    named.extend({
      function: z.string().max(100),
      input: z.unknown().default({}),
      revision: revision.optional(),
    }),
    { result: z.unknown() },
  ),
  'store.publish': method('Publish what passed a test.', storePublicationSchema, done),
  'store.join': method(
    'Have a Store join start-up or leave it, and set its parameters.',
    named.extend({ joins: z.boolean().default(true), parameters: storeParametersSchema.optional() }),
    done,
  ),
  'store.offer': method(
    'What an activation or a rollback would change, to show for approval. It changes nothing.',
    named.extend({ revision: revision.optional(), isRollback: z.boolean().optional() }),
    storeOfferSchema,
  ),
  'store.activate': method(
    'Make a revision live: by default the latest, or for a removed Store the one that was live.',
    named.extend({ revision: revision.optional(), ...approval }),
    done,
  ),
  'store.rollback': method('Make the revision before the live one live again.', named.extend(approval), done),
  'store.remove': method(
    'Remove a Store, with its tasks and grants. Its revisions and data are kept, unless `deleteData` is set.',
    named.extend({ deleteData: z.boolean().default(false) }),
    { say: z.string() },
  ),
  ...panelMethods,
  'application.list': method(
    'The applications that ship with Sayso.',
    {},
    { applications: z.array(z.object({ name: z.string(), title: z.string(), description: z.string() })) },
  ),
  'application.test': method(
    'Test a shipped application. `store.publish` then installs it.',
    { name: z.string().min(1).max(100) },
    storeTestSchema,
  ),
};

const path = z.string().min(1);

const localMethods = {
  'store.test': method(
    "Build and test a Store's folder or an exported file. With `install`, it replaces whatever has its name.",
    { path, install: z.boolean().default(false) },
    storeTestSchema,
  ),
  'store.export': method(
    "Write a Store's source to a new .json file, or to a new folder.",
    named.extend({ path, revision: revision.optional() }),
    done,
  ),
};

const events = [
  z.object({ type: z.literal('store.changed'), store: z.string() }).describe("A Store's data changed."),
  z
    .object({ type: z.literal('store.emitted'), store: z.string(), value: z.unknown() })
    .describe('A Store sent a value to its panels.'),
  z
    .object({ type: z.literal('store.switched'), store: z.string(), sessionId: z.string(), conversationId: z.string() })
    .describe('The Store that holds the grant chose this conversation.'),
  ...panelEvents,
] as const;

export const protocol = { methods, localMethods, events, topics: ['stores'] } as const;

declare module '#protocol/feature' {
  interface FeatureProtocols {
    stores: typeof protocol;
  }
}
