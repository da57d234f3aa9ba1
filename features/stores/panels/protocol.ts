import { z } from 'zod';

export const MAX_OPEN_PANELS = 4;

const nothing = z.object({});
const store = z.string().min(1).max(100);

export const panelSizeSchema = z.enum(['normal', 'large']);
export type PanelSize = z.infer<typeof panelSizeSchema>;

export const panelPlaceSchema = z.object({
  position: z.number().int().min(1).max(MAX_OPEN_PANELS).optional().describe('1 is the first.'),
  size: panelSizeSchema.optional(),
});
export type PanelPlace = z.infer<typeof panelPlaceSchema>;

const openPanelSchema = z.object({ store: z.string(), title: z.string(), revision: z.number(), size: panelSizeSchema });
export type OpenPanel = z.infer<typeof openPanelSchema>;

const call = z.object({
  store,
  revision: z.number().int().describe('The revision whose panel is calling. Any but the live one is refused.'),
  name: z.string().max(100),
  input: z.unknown().default({}),
  conversationId: z.guid().optional().describe('The conversation beside the panel.'),
});
const answer = z.object({ data: z.unknown().optional() });

export const panelMethods = {
  'panel.list': {
    about: "The Stores' panels that are open, in order.",
    params: nothing,
    result: z.object({ panels: z.array(openPanelSchema) }),
  },
  'panel.open': {
    about: "Open a Store's panel, or move or resize it.",
    params: panelPlaceSchema.extend({ store }),
    result: nothing,
  },
  'panel.close': { about: "Close a Store's panel.", params: z.object({ store }), result: nothing },
  'panel.read': {
    about: "The script of a Store's live panel.",
    params: z.object({ store }),
    result: z.object({ revision: z.number(), script: z.string() }),
  },
  'panel.query': { about: "Call a Store's function that only reads, for its panel.", params: call, result: answer },
  'panel.act': {
    about: "Call a Store's function for a click in its panel. What it says is noted in the conversation.",
    params: call,
    result: answer,
  },
} as const;

/** The schema of a test is handed in, because the file that has it imports this one. */
export const applicationMethods = <Test extends z.ZodType>(test: Test) => ({
  'application.list': {
    about: 'The applications that ship with Sayso.',
    params: nothing,
    result: z.object({
      applications: z.array(z.object({ name: z.string(), title: z.string(), description: z.string() })),
    }),
  },
  'application.test': {
    about: 'Test a shipped application. `store.publish` then installs it.',
    params: z.object({ name: store }),
    result: test,
  },
});

export const panelEvents = [
  z.object({ type: z.literal('panels') }).describe('A panel opened, moved or closed.'),
  z
    .object({ type: z.literal('panel.noted'), turnId: z.string(), conversationId: z.string() })
    .describe('What a click changed is stored in this turn, which has a reply and no request.'),
] as const;
